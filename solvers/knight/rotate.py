"""Warnsdorff's rule with Posa's rotations: when stuck, give the path another end.

If the end is a move from an earlier square, the pivot, then the path may go from the pivot to
the end and walk its tail backwards. It covers the same squares, and ends somewhere new.
"""

from collections.abc import Callable
from math import dist
from random import Random

from solvers.grid import Cell
from solvers.knight.problem import Path, on_inner_line
from solvers.knight.steps import Restart, Reverse, Visit
from solvers.knight.tour import Rank, Tour, ranked, weighing
from solvers.steps import Steps

Dice = Callable[[], float]

RESTARTS = 1000


def rotate(tour: Tour, rank: Rank) -> Steps[Path]:
    """A tour, or the last path tried if the restarts run out. It proves nothing impossible."""
    yield Visit(tour.end)
    dice = Random(0).random  # seeded, so runs repeat
    yield from extend(tour, rank, dice)
    for attempt in range(1, RESTARTS + 1):
        if tour.is_complete():
            break
        tour.restart()
        yield Restart(attempt)
        blurred = noisy(rank, dice)
        yield from extend(tour, blurred, dice)
    return tour.path


def extend(tour: Tour, rank: Rank, dice: Dice) -> Steps[None]:
    """Jump while possible and reverse when not, until the tour is whole or patience ends."""
    reversals = 0
    while not tour.is_complete():
        if squares := allowed(tour, rank):
            yield weighing(tour, squares)
            tour.jump(squares[0])
            yield Visit(tour.end)
        elif pivot := choose_pivot(tour, dice):
            tour.reverse_after(pivot)
            yield Reverse(pivot)
            reversals += 1
            if reversals > patience(tour):
                return
        else:
            return


def allowed(tour: Tour, rank: Rank) -> list[Cell]:
    """The squares in reach, best first.

    With a side of 4, a tour has just one jump between inner squares, and it comes halfway.
    """
    rows, cols = tour.problem.rows, tour.problem.cols
    squares = ranked(tour, rank)
    if not on_inner_line(tour.end, rows, cols):
        return squares
    halfway = 2 * len(tour.path) == rows * cols
    return [square for square in squares if on_inner_line(square, rows, cols) == halfway]


def choose_pivot(tour: Tour, dice: Dice) -> Cell | None:
    """A pivot whose new end lies towards the work that is left, give or take some chance."""
    pivots = [s for s in tour.jumps[tour.end] if s in tour.index and s != tour.path[-2]]
    full = len(tour.path) == len(tour.jumps)
    goal = tour.problem.start if full else next(s for s in tour.jumps if s not in tour.index)

    def promise(pivot: Cell) -> float:
        new_end = tour.path[tour.index[pivot] + 1]
        return -1 if tour.exits(new_end) else dist(new_end, goal) + 12 * dice()

    return min(pivots, key=promise, default=None)


def patience(tour: Tour) -> int:
    """Reversals to spend on one attempt: enough to carry the end across the board often."""
    return 6 * (tour.problem.rows + tour.problem.cols)


def noisy(rank: Rank, dice: Dice) -> Rank:
    """`rank` blurred, so that each attempt takes another way."""
    return lambda tour, square: (rank(tour, square)[0] + 1.5 * dice(),)
