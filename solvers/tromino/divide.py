"""Divide and conquer as the proof by induction does it: the central L first, then the rest."""

from solvers.steps import Steps
from solvers.tromino.problem import Call, Tile, Tiling
from solvers.tromino.steps import Enter, Lay, Return


def cover(board: Tiling, tr: int, tc: int, dr: int, dc: int, size: int) -> Steps[Tiling]:
    """One L gives each quadrant a hole, which makes four problems of half the side."""
    yield Enter(tr, tc, dr, dc, size)
    if size > 1:
        parts = quadrants(tr, tc, dr, dc, size)
        cells = induced_holes(parts, dr, dc)
        board.lay(board.next_tile(), cells)
        yield Lay(board.tile, cells)
        for part in parts:
            yield from cover(board, *part)
    yield Return(tr, tc, size)
    return board


def quadrants(tr: int, tc: int, dr: int, dc: int, size: int) -> list[Call]:
    """Top left, top right, bottom left, bottom right, each with its hole."""
    s, parts = size // 2, []
    for i, j in (0, 0), (0, 1), (1, 0), (1, 1):
        r, c = tr + i * s, tc + j * s
        if r <= dr < r + s and c <= dc < c + s:
            parts.append((r, c, dr, dc, s))
        else:  # its corner at the centre
            hole = tr + s - 1 + i, tc + s - 1 + j
            parts.append((r, c, *hole, s))
    return parts


def induced_holes(parts: list[Call], dr: int, dc: int) -> Tile:
    """The holes that are new in `parts`. They meet at the centre, so they form an L."""
    holes = [part[2:4] for part in parts]
    holes.remove((dr, dc))
    return tuple(holes)


def central_l(call: Call) -> Tile:
    """The tile that a call lays."""
    return induced_holes(quadrants(*call), *call[2:4])
