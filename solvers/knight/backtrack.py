"""Depth-first search. Ranked by fewest exits it is `warnsdorff`; by move order, `backtrack`."""

from solvers.knight.problem import Path
from solvers.knight.steps import Retreat, Visit
from solvers.knight.tour import Rank, Tour, ranked, weighing
from solvers.steps import Steps


def search(tour: Tour, rank: Rank) -> Steps[Path | None]:
    """A tour, or None once every path has failed. The stack holds each square's untried jumps."""
    yield Visit(tour.end)
    stack = []
    while not tour.is_complete():
        stack.append(ranked(tour, rank))
        yield weighing(tour, stack[-1])
        while not stack[-1]:  # a dead end
            stack.pop()
            if not stack:
                return None
            square = tour.retreat()
            yield Retreat(square)
        tour.jump(stack[-1].pop(0))
        yield Visit(tour.end)
    return tour.path
