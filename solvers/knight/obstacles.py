"""The known reasons for a start to have no tour. Every other start has one."""

from enum import Enum, auto

from solvers.grid import colour
from solvers.knight.problem import Problem, on_inner_line


class Obstacle(Enum):
    # Some squares cannot be reached from the start at all.
    CUT_OFF = auto()
    # Jumps alternate colours, so a loop needs as many squares of one as of the other.
    ODD_LOOP = auto()
    # For the same reason a tour of an odd board starts and ends on the commoner colour.
    MINORITY_COLOUR = auto()
    # With a side of 4, outer squares lead only to inner ones, and there are as many of each.
    # A loop, or a path from an inner square, would have to alternate between them as it
    # alternates colours, and so would meet outer squares of one colour only.
    SIDE_OF_FOUR = auto()
    # Small boards that exhaustive search settles; the tests repeat that search.
    TOO_CRAMPED = auto()


CRAMPED_BOARDS = {(3, 5), (3, 6), (4, 4)}
CRAMPED_LOOPS = {(3, 8)}
CRAMPED_STARTS = {(3, 7): {(1, 3)}, (3, 8): {(1, 2), (1, 5)}}


def obstacle(problem: Problem) -> Obstacle | None:
    """Why `problem` has no tour, or None if it has one. For loops this is Schwenk's theorem."""
    rows, cols, start = problem.rows, problem.cols, problem.start
    shape = min(rows, cols), max(rows, cols)
    odd = rows * cols % 2 == 1
    if shape != (1, 1) and (shape[0] <= 2 or shape == (3, 3)):
        return Obstacle.CUT_OFF
    if odd and problem.closed:
        return Obstacle.ODD_LOOP
    if odd and colour(start) == 1:
        return Obstacle.MINORITY_COLOUR
    if 4 in shape and (problem.closed or on_inner_line(start, rows, cols)):
        return Obstacle.SIDE_OF_FOUR
    if shape in CRAMPED_BOARDS or (problem.closed and shape in CRAMPED_LOOPS):
        return Obstacle.TOO_CRAMPED
    if (start if rows <= cols else start[::-1]) in CRAMPED_STARTS.get(shape, ()):
        return Obstacle.TOO_CRAMPED
    return None
