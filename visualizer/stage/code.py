"""The code panel."""

import keyword
import re
from functools import lru_cache

from visualizer.picture.geometry import Box
from visualizer.picture.ink import Ink
from visualizer.picture.shapes import MONO_WIDTH, Polygon, Rect, Shapes, Text

SIZE, LEADING = 15, 21
GUTTER, PADDING = 22, 8
COLOURED = re.compile(rf"(#.*)|\b({'|'.join(keyword.kwlist)})\b")


def code_size(lines: tuple[str, ...]) -> tuple[float, float]:
    """The width and height that show all of `lines`."""
    width = max(map(len, lines)) * SIZE * MONO_WIDTH + GUTTER + PADDING
    return width, len(lines) * LEADING + 2 * PADDING


@lru_cache(maxsize=256)
def code_panel(lines: tuple[str, ...], current: int | None, box: Box) -> Shapes:
    room = int((box.h - 2 * PADDING + 0.01) // LEADING)
    top = first_shown(lines, current or 0, room)
    shapes: Shapes = [Rect(box, Ink.PANEL, radius=8)]
    for index, line in enumerate(lines[top : top + room], top):
        row = Box(box.x, box.y + PADDING + (index - top) * LEADING, box.w, LEADING)
        if index == current:
            x, y = row.x + 7, row.centre[1]
            shapes.append(Rect(row, Ink.ACCENT_SOFT))
            shapes.append(Polygon(((x, y - 5.5), (x + 9, y), (x, y + 5.5)), Ink.ACCENT))
        for column, text, ink in tokens(line):
            place = row.cut_left(GUTTER + column * SIZE * MONO_WIDTH)[1]
            shapes.append(Text(text, place, SIZE, ink, "mono"))
    if 0 < room < len(lines):
        track = box.inset(3, PADDING).cut_right(3)[0]
        thumb = Box(track.x, track.y + track.h * top / len(lines), 3, track.h * room / len(lines))
        shapes.append(Rect(thumb, Ink.RULE, radius=1.5))
    return shapes


def first_shown(lines: tuple[str, ...], current: int, room: int) -> int:
    """The top of the current function if that shows the current line; else scroll, in jumps."""
    start = max(i for i in range(current + 1) if lines[i].startswith("def "))
    end = next((i for i in range(current, len(lines)) if not lines[i]), len(lines))
    jump = max(room // 2, 1)
    hidden = max(current + 2 - start - room, 0)
    top = min(start + -(-hidden // jump) * jump, max(end - room, start), current)
    return max(min(top, len(lines) - room), 0)


def tokens(line: str) -> list[tuple[int, str, Ink]]:
    """The pieces of a line that differ in colour, each with its column."""
    pieces, column = [], 0
    inks = Ink.TEXT, Ink.MUTED, Ink.PRIMARY
    for i, piece in enumerate(COLOURED.split(line)):
        if piece and piece.strip():
            pieces.append((column + len(piece) - len(piece.lstrip()), piece.strip(), inks[i % 3]))
        column += len(piece or "")
    return pieces
