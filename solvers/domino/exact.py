"""Tilings, and proofs that there are none, in polynomial time: all by way of matchings."""

from collections.abc import Iterator

from solvers.domino.matching import Matching, Sources, match, seek
from solvers.domino.problem import Domino, Problem, Shortage, Tiling
from solvers.grid import Cell
from solvers.steps import finish


def find_tiling(problem: Problem) -> Tiling | None:
    """A tiling, or None if there is none."""
    result = finish(match(Matching(problem)))
    return None if isinstance(result, Shortage) else result


def all_tilings(problem: Problem) -> Iterator[Tiling]:
    """Every tiling, lazily, in the order of `first-cell` but without its dead ends.

    A perfect matching is kept that includes the dominoes laid so far. Another is laid only if
    the matching can be mended to include it too, so every branch ends in a tiling.
    """
    pairs = Matching(problem)
    if isinstance(finish(match(pairs)), Shortage):
        return
    order, laid = list(pairs.near), Tiling()
    stack: list[tuple[int, list[Cell]]] = []  # for each domino, its cell and untried partners
    index = 0
    while True:
        while index < len(order) and order[index] in pairs.fixed:
            index += 1
        if index == len(order):
            yield laid.copy()
        untried = pairs.partners(order[index]) if index < len(order) else []
        while not (untried and fix(pairs, domino := (order[index], untried.pop(0)))):
            if not untried:
                if not stack:
                    return
                index, untried = stack.pop()
                pairs.fixed.difference_update(laid.pop())
        laid.append(domino)
        stack.append((index, untried))


def fix(pairs: Matching, domino: Domino) -> bool:
    """Make `domino` a fixed part of a perfect matching, if that can be done; say if it was."""
    a, b = domino
    start, goal = pairs.mate[a], pairs.mate[b]
    pairs.fixed.update(domino)
    if start == b:
        return True
    del pairs.mate[start], pairs.mate[goal]
    if augment(pairs, start, {}):
        pairs.lay([domino])
        return True
    pairs.lay([(a, start), (b, goal)])
    pairs.fixed.difference_update(domino)
    return False


def augment(pairs: Matching, start: Cell, source: Sources) -> bool:
    """Cover `start` by an augmenting path, if there is one; say if there was."""
    end = finish(seek(pairs, start, source))
    if end is not None:
        pairs.lay(pairs.trace(end, source))
    return end is not None


def largest_matching(problem: Problem) -> Matching:
    """As many dominoes as fit."""
    pairs = Matching(problem)
    for start in pairs.starts:
        source: Sources = {}
        if not augment(pairs, start, source):
            pairs.fixed.update(source)  # No later path could get out of these cells either.
    pairs.fixed.clear()
    return pairs


def small_shortage(problem: Problem) -> Shortage | None:
    """The smallest of the shortages around the cells that a largest matching leaves uncovered."""
    pairs, shortages = largest_matching(problem), []
    for start in pairs.near:
        if start not in pairs.mate:
            source: Sources = {}
            finish(seek(pairs, start, source))
            shortages.append(pairs.shortage(start, source))
    return min(shortages, key=lambda shortage: len(shortage.cells), default=None)
