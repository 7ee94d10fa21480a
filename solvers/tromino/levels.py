"""The same tiles breadth first: a queue takes the place of the call stack."""

from collections import deque
from itertools import count

from solvers.steps import Steps
from solvers.tromino.divide import induced_holes, quadrants
from solvers.tromino.problem import Call, Tiling, tile_count
from solvers.tromino.steps import Enter, Lay


def cover(board: Tiling, whole: Call) -> Steps[Tiling]:
    """Every sub-board of one size gets its L before any of the next size."""
    queue = deque(numbered([whole], 1))
    while queue:
        tile, call = queue.popleft()
        yield Enter(*call)
        parts = quadrants(*call)
        queue += numbered(parts, tile + 1)
        dr, dc = call[2:4]
        cells = induced_holes(parts, dr, dc)
        board.lay(tile, cells)
        yield Lay(tile, cells)
    return board


def numbered(parts: list[Call], first: int) -> list[tuple[int, Call]]:
    """Sub-boards of one size, each with the number that the recursion would give its L."""
    each = tile_count(parts[0][-1])
    if each == 0:  # 1x1: nothing to cover
        return []
    tiles = count(first, step=each)
    return list(zip(tiles, parts, strict=False))
