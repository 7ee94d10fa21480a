"""A small column chart, for a side panel."""

from collections.abc import Sequence

from visualizer.picture.geometry import Box
from visualizer.picture.ink import Ink, Paint
from visualizer.picture.shapes import Line, Rect, Shapes, Text

TALLEST = 130


def column_chart(
    values: Sequence[int],
    paints: Sequence[Paint],
    box: Box,
    names: Sequence[str] = (),
    marked: int | None = None,
) -> Shapes:
    """Each column has its value above it and its name below, where they have room.

    Where they have none, the `marked` one still has its value.
    """
    box = box.cut_top(min(box.h, TALLEST))[0]
    shapes: Shapes = [Rect(box, Ink.PANEL, radius=8)]
    foot, plot = box.inset(8, 4).cut_bottom(17 if names else 3)
    highest, width = max([1, *values]), plot.w / len(values)
    are_labelled = width >= 7.5 * len(f"{highest:,}") + 2
    for i, (column, value) in enumerate(zip(plot.columns(len(values)), values, strict=True)):
        if value:
            bar = column.cut_bottom(max((plot.h - 17) * value / highest, 2))[0]
            shapes.append(Rect(bar.inset(width * 0.14 if width > 4 else 0, 0), paints[i]))
            if are_labelled or i == marked:
                top = bar.y if are_labelled else plot.y + 17
                above = Box.around((column.centre[0], top - 9), max(width + 4, 30), 16)
                shapes.append(Text(f"{value:,}", above, 13, align="centre", overflow="drop"))
        if names:
            below = Box(column.x, foot.y + 2, width, foot.h - 2)
            shapes.append(Text(names[i], below, 13, Ink.MUTED, align="centre", overflow="drop"))
    return [*shapes, Line(((plot.x, plot.bottom), (plot.right, plot.bottom)), Ink.RULE)]
