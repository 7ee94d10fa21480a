"""The two depth-first searches' trees: the current path, and the branches that leave it."""

from collections.abc import Sequence
from itertools import accumulate

from solvers.grid import Cell, name
from solvers.toggle.problem import Game, Puzzle
from visualizer.i18n import _
from visualizer.picture.geometry import Box, Point
from visualizer.picture.ink import Ink
from visualizer.picture.shapes import Circle, Line, Polygon, Shapes, Text
from visualizer.scenes.toggle.thumbnails import fitted, thumbnail

LINE = 15  # the least height that holds a label


def subtree(box: Box, is_searched: bool) -> Polygon:
    corners = (box.centre[0], box.y), (box.right, box.bottom), (box.x, box.bottom)
    if is_searched:
        return Polygon(corners, Ink.PRIMARY_MID, Ink.PRIMARY_MID, 1.5)
    return Polygon(corners, Ink.PAPER, Ink.MUTED, 1.5)


def decision_tree(game: Game, choices: Sequence[bool], changed: bool, box: Box) -> Shapes:
    """A level for each cell. A skip goes left and a press right; the other choice is a subtree."""
    levels = len(game.cells)
    pitch = min((box.h - 12) / levels, 48)
    labels, room = box.cut_left(96 if box.w > 230 else 48)
    widest = max(map(abs, accumulate((2 * choice - 1 for choice in choices), initial=0)))
    sway, reach = min((room.w / 2 - 30) / max(widest, 1), pitch * 0.6), min(pitch * 1.1, 26)
    node = room.centre[0], box.y + 4
    shapes, path = Shapes(), [node]
    for level, cell in enumerate(game.cells):
        y = box.y + 4 + (level + 1) * pitch
        is_last = changed and level == len(choices) - 1
        text, ink = name(cell), Ink.MUTED
        if level < len(choices):
            side = 1 if choices[level] else -1
            other = Box.around((node[0] - side * reach, y), pitch * 0.6, pitch * 0.55)
            shapes.append(Line((node, (other.centre[0], other.y)), Ink.RULE, 1.5))
            shapes.append(subtree(other, choices[level]))
            node = node[0] + side * sway, y
            path.append(node)
            ink = Ink.ACCENT if is_last else Ink.PRIMARY if choices[level] else Ink.TEXT
            if labels.w > 48:
                text = (
                    _("{cell} press", cell=text) if choices[level] else _("{cell} skip", cell=text)
                )
        if pitch >= LINE:
            line = Box(labels.x, y - pitch / 2, labels.w, pitch)
            shapes.append(Text(text, line, 15, ink, "bold" if is_last else "sans", overflow="drop"))
    return shapes + spine(path, changed, min(pitch * 0.22, 7))


def spine(path: Sequence[Point], changed: bool, radius: float) -> Shapes:
    shapes: Shapes = [Line(path, Ink.PRIMARY, 3)]
    shapes += [Line(path[-2:], Ink.ACCENT, 4)] if changed else []
    shapes += [Circle(point, radius, Ink.PRIMARY) for point in path]
    shapes += [Circle(path[-1], radius + 2, Ink.ACCENT)] if changed else []
    return shapes


def branch(centre: Point, radius: float, is_searched: bool) -> Circle:
    if is_searched:
        return Circle(centre, radius, Ink.PRIMARY_MID)
    return Circle(centre, radius, Ink.PAPER, Ink.MUTED, 1.5)


def limited_tree(
    puzzle: Puzzle, path: Sequence[Cell], undone: Cell | None, limit: int, box: Box
) -> Shapes:
    """A row for each press allowed, and a column for each cell. `undone` has just left `path`."""
    game, size = puzzle.game, len(puzzle.game.cells)
    floor, box = box.cut_bottom(22)
    pitch = min(box.h / (limit + 1), 84)
    labels, room = box.cut_left(50, 4)
    across = room.w / size
    radius = min(across * 0.38, pitch * 0.3, 8)
    shapes, nodes = Shapes(), Shapes()
    points = [(room.centre[0], box.y + pitch / 2)]
    tried, first = [*path, undone] if undone else path, 0
    for depth in range(min(len(path) + 1, limit)):
        y = box.y + (depth + 1.5) * pitch
        chosen = game.cells.index(tried[depth]) if depth < len(tried) else -1
        for i in range(first, size - (limit - depth) + 1):
            centre = room.x + (i + 0.5) * across, y
            shapes.append(Line((points[depth], centre), Ink.RULE))
            nodes.append(branch(centre, radius, i <= chosen))
        if depth < len(tried):
            points.append((room.x + (chosen + 0.5) * across, y))
        first = chosen + 1
    if undone:
        nodes.append(Circle(points.pop(), radius + 3, Ink.ACCENT_SOFT, Ink.ACCENT, 3))
    for depth in range(len(path) + 1):
        row = Box(labels.x, box.y + depth * pitch, labels.w, pitch)
        is_last = depth == len(path) > 0 and not undone
        shapes += path_label(puzzle, path[:depth], Ink.ACCENT if is_last else Ink.PRIMARY, row)
    y = box.y + (limit + 1) * pitch
    note = _("limit: {n}", n=limit)
    return [
        *shapes,
        *nodes,
        *spine(points, bool(path) and not undone, radius),
        Line(((box.x, y), (box.right, y)), Ink.MUTED, 2),
        Text(note, floor._replace(y=y + 2), 15, Ink.MUTED, "bold", "right"),
    ]


def path_label(puzzle: Puzzle, presses: Sequence[Cell], ink: Ink, row: Box) -> Shapes:
    """The last of `presses`, under the board that they make if there is room for it."""
    shapes = Shapes()
    if row.h >= 56:
        row, above = row.inset(0, 4).cut_bottom(LINE + 1, 1)
        place = fitted(puzzle.game, above.inset(2))
        shapes += thumbnail(puzzle.game, puzzle.after(presses), place, presses[-1:], ink)
    if row.h >= LINE:
        text = name(presses[-1]) if presses else _("initial")
        shapes.append(Text(text, row, 14, ink, align="centre", overflow="drop"))
    return shapes
