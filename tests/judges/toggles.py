"""Both games on sets of cells, straight from their rules."""

from functools import cache
from itertools import product


def ones_of(puzzle):
    rows, cols = puzzle.game.rows, puzzle.game.cols
    digits = format(puzzle.start, f"0{rows * cols}b")
    return {divmod(i, cols) for i, digit in enumerate(digits) if digit == "1"}


def plus(r, c, rows, cols):
    around = (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return {(a, b) for a, b in around if 0 <= a < rows and 0 <= b < cols}


def row_and_column(r, c, rows, cols):
    return {(a, c) for a in range(rows)} | {(r, b) for b in range(cols)}


def played(puzzle, presses, reach):
    ones = ones_of(puzzle)
    for r, c in presses:
        ones ^= reach(r, c, puzzle.game.rows, puzzle.game.cols)
    return ones


@cache
def distances(reach, rows, cols, goals):
    """The fewest presses for each board that has a solution, by a search out from the goals."""
    masks = [
        sum(2 ** (rows * cols - 1 - a * cols - b) for a, b in reach(r, c, rows, cols))
        for r, c in product(range(rows), range(cols))
    ]
    found, boards = dict.fromkeys(goals, 0), list(goals)
    for board in boards:
        for mask in masks:
            if board ^ mask not in found:
                found[board ^ mask] = found[board] + 1
                boards.append(board ^ mask)
    return found
