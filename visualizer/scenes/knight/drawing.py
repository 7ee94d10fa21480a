"""The knight's board: trail, move numbers, candidates, and the piece itself."""

from collections.abc import Sequence
from functools import lru_cache
from math import pi, sin

from solvers.grid import Cell
from solvers.knight.steps import Weigh
from visualizer.picture.board import Board
from visualizer.picture.geometry import Box, Point, between
from visualizer.picture.ink import Ink, Mix, Paint
from visualizer.picture.shapes import Circle, Line, Polygon, Rect, Shapes, Text
from visualizer.picture.views import arrow

SMALLEST_TRAIL_CELL = 10  # below this, the tour is a grid coloured by move number
MOST_TRAIL_CELLS = 50 * 50
SHADES = 48
GRID_PAINTS: Sequence[Paint] = (
    Ink.LIGHT_SQUARE,
    *(Mix(Ink.PRIMARY_SOFT, Ink.PRIMARY, (i + 4) / (SHADES + 3)) for i in range(SHADES)),
)

# A horse's head looking left, in hundredths of its box.
HORSE = (
    (24, 92), (24, 85), (29, 81), (30, 73), (35, 64), (43, 56), (48, 48), (47, 44), (41, 48),
    (33, 50), (27, 56), (22, 58), (16, 55), (13, 49), (15, 43), (24, 31), (29, 22), (37, 17),
    (39, 6), (47, 14), (56, 15), (66, 21), (74, 31), (79, 45), (80, 62), (77, 81), (82, 85),
    (82, 92),
)  # fmt: skip


def knight(centre: Point, size: float, paint: Paint = Ink.ACCENT) -> Shapes:
    x, y = centre[0] - 0.48 * size, centre[1] - 0.5 * size
    points = [(x + across * size / 100, y + down * size / 100) for across, down in HORSE]
    return [
        Polygon(points, paint, Ink.PAPER, max(size / 36, 1)),
        Circle((x + 0.36 * size, y + 0.3 * size), size * 0.036, Ink.PAPER),
    ]


def leaping_knight(board: Board, origin: Cell, landing: Cell, fraction: float) -> Shapes:
    x, y = between(board.centre(origin), board.centre(landing), fraction)
    if board.cell < 16:
        return [Circle((x, y), 7, Ink.ACCENT, Ink.PAPER, 2)]
    return knight((x, y - 0.3 * board.cell * sin(pi * fraction)), 0.88 * board.cell)


def shows_trail(board: Board) -> bool:
    in_view = len(board.rows_in_view) * len(board.cols_in_view)
    return board.cell >= SMALLEST_TRAIL_CELL and in_view <= MOST_TRAIL_CELLS


def shades(board: Board, path: Sequence[int]) -> bytearray:
    """A big board's tour, in GRID_PAINTS: the later the move, the darker its square."""
    data = bytearray(board.rows * board.cols)
    band = -(-len(data) // SHADES)
    for shade, start in enumerate(range(0, len(path), band), 1):
        for square in path[start : start + band]:
            data[square] = shade
    return data


def trail(board: Board, path: Sequence[Cell], paint: Paint = Ink.PRIMARY_MID) -> Shapes:
    """The jumps of `path` that come near the view."""
    rows, cols = board.rows_in_view, board.cols_in_view
    near_rows, near_cols = (
        range(rows.start - 2, rows.stop + 2),
        range(cols.start - 2, cols.stop + 2),
    )
    runs: list[list[Point]] = [[]]
    for square in path:
        if square[0] in near_rows and square[1] in near_cols:
            runs[-1].append(board.centre(square))
        elif runs[-1]:
            runs.append([])
    return [Line(run, paint, trail_width(board)) for run in runs if len(run) > 1]


def trail_width(board: Board) -> float:
    return min(max(board.cell / 20, 1.3), 4)


def numbers(board: Board, path: Sequence[Cell]) -> Shapes:
    """A disc with its move number on each square of `path`, where numbers can be read."""
    digits = len(str(board.rows * board.cols))
    size = board.type_size(digits + 1, 0.31)
    if size is None:
        first = [square for square in path[:1] if board.in_view(square)]
        return [Circle(board.centre(s), max(board.cell * 0.3, 4), Ink.PRIMARY) for s in first]
    radius = max(0.3 * board.cell, size * (0.33 * digits + 0.2))
    return [
        shape
        for number, square in enumerate(path, 1)
        if board.in_view(square)
        for shape in numbered_disc(board.centre(square), radius, number, size, number == 1)
    ]


@lru_cache(maxsize=2048)
def numbered_disc(centre: Point, radius: float, number: int, size: float, solid: bool) -> Shapes:
    fill, ink = (Ink.PRIMARY, Ink.PAPER) if solid else (Ink.PRIMARY_SOFT, Ink.PRIMARY)
    box = Box.around(centre, 2 * radius + 4, 2 * radius)
    return [
        Circle(centre, radius, fill, Ink.PRIMARY if solid else Ink.PRIMARY_MID, 1.5),
        Text(str(number), box, size, ink, "bold", "centre"),
    ]


def candidate(box: Box, ringed: bool) -> Shapes:
    if ringed:
        return [Rect(box, Ink.ACCENT_SOFT, Ink.ACCENT, max(box.w / 12, 2), box.w / 5)]
    return [Rect(box, Ink.PAPER, Ink.MUTED, 1.5, box.w / 5)]


def candidates(board: Board, weigh: Weigh, ringed: Sequence[Cell], counted: bool) -> Shapes:
    """A tile on each square in reach, with its onward moves if they are `counted`."""
    size = board.type_size(1, 0.46)
    shapes = Shapes()
    for order, (square, onward) in enumerate(zip(weigh.squares, weigh.onward, strict=True)):
        if board.in_view(square):
            box = board.at(square).inset(board.cell * 0.1)
            shapes += candidate(box, square in ringed)
            if size:
                ink = Ink.ACCENT if square in ringed else Ink.TEXT
                mark = str(onward) if counted else "abcdefgh"[order]
                shapes.append(Text(mark, box, size, ink, "bold", "centre"))
    return shapes


def jump_arrow(board: Board, origin: Cell, landing: Cell, paint: Paint) -> Shapes:
    """From the edge of one square's disc to the edge of the other's."""
    a, b = board.centre(origin), board.centre(landing)
    return arrow(between(a, b, 0.15), between(a, b, 0.8), paint, trail_width(board) * 1.4)
