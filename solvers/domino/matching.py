"""A tiling is a perfect matching of light cells with dark ones, grown by augmenting paths.

An augmenting path joins two uncovered cells, and every second link in it is a domino. Laying
dominoes on the other links instead covers both ends, and uncovers nothing.
"""

from collections import deque

from solvers.domino.problem import Domino, Problem, Shortage, Tiling, by_colour, partners_of
from solvers.domino.steps import Augment, Fail, Found, Reach, Seek
from solvers.grid import Cell
from solvers.steps import Steps

Sources = dict[Cell, Cell]  # each partner reached, and the cell that it was reached from


class Matching:
    """Dominoes that do not overlap. Paths keep clear of the `fixed` cells."""

    def __init__(self, problem: Problem) -> None:
        self.near = partners_of(problem)
        # Once the commoner colour is covered, so is the board.
        self.starts = max(by_colour(problem), key=len)
        self.mate: dict[Cell, Cell] = {}
        self.fixed: set[Cell] = set()

    def partners(self, cell: Cell) -> list[Cell]:
        return [partner for partner in self.near[cell] if partner not in self.fixed]

    def trace(self, end: Cell, source: Sources) -> list[Domino]:
        """The links of the path to `end` that are not dominoes yet, from its start."""
        links = [(source[end], end)]
        while partner := self.mate.get(links[-1][0]):
            links.append((source[partner], partner))
        return links[::-1]

    def lay(self, dominoes: list[Domino]) -> None:
        for a, b in dominoes:
            self.mate[a], self.mate[b] = b, a

    def shortage(self, start: Cell, source: Sources) -> Shortage:
        """After a failed search: every partner reached has its mate, and `start` is one more."""
        return Shortage(sorted([start, *map(self.mate.__getitem__, source)]), sorted(source))

    def dominoes(self) -> Tiling:
        return [(cell, self.mate[cell]) for cell in self.starts if cell in self.mate]


def match(pairs: Matching) -> Steps[Tiling | Shortage]:
    """A tiling, or the proof that there is none."""
    for start in pairs.starts:
        yield Seek(start)
        source: Sources = {}
        end = yield from seek(pairs, start, source)
        if end is None:
            yield Fail(start)
            return pairs.shortage(start, source)
        path = pairs.trace(end, source)
        pairs.lay(path)
        yield Augment(tuple(path))
    yield Found(1)
    return pairs.dominoes()


def seek(pairs: Matching, start: Cell, source: Sources) -> Steps[Cell | None]:
    """The far end of a shortest augmenting path from `start`, by breadth-first search."""
    queue = deque([start])
    while queue:
        cell = queue.popleft()
        for near in pairs.partners(cell):
            if near in source:
                continue
            source[near] = cell
            if near not in pairs.mate:
                yield Reach(cell, near, None)
                return near
            queue.append(pairs.mate[near])
            yield Reach(cell, near, queue[-1])
    return None
