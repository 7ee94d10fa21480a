"""A tour in the making, and the ways to rank the squares it could take next."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from solvers.grid import Cell, cells
from solvers.knight.problem import Problem, is_jump, jumps
from solvers.knight.steps import Weigh


@lru_cache(maxsize=2)
def jump_table(rows: int, cols: int) -> dict[Cell, tuple[Cell, ...]]:
    return {square: tuple(jumps(square, rows, cols)) for square in cells(rows, cols)}


class Tour:
    """A path from the start that grows and shrinks at its end."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.jumps = jump_table(problem.rows, problem.cols)
        self.path = [problem.start]
        self.index = {problem.start: 0}

    @property
    def end(self) -> Cell:
        return self.path[-1]

    def next_squares(self) -> list[Cell]:
        """The unvisited squares a move from the end, in move order."""
        return [square for square in self.jumps[self.end] if square not in self.index]

    def exits(self, square: Cell) -> int:
        """How many unvisited squares are a move from `square`."""
        return sum(onward not in self.index for onward in self.jumps[square])

    def is_complete(self) -> bool:
        if len(self.path) < len(self.jumps):
            return False
        return not self.problem.closed or is_jump(self.end, self.problem.start)

    def jump(self, square: Cell) -> None:
        self.index[square] = len(self.path)
        self.path.append(square)

    def retreat(self) -> Cell:
        """Take back the last jump, and return the square that it frees."""
        del self.index[self.end]
        return self.path.pop()

    def reverse_after(self, pivot: Cell) -> None:
        """Walk the squares after `pivot`, a move from the end, in the opposite order."""
        cut = self.index[pivot] + 1
        tail = self.path[cut:][::-1]
        self.path[cut:] = tail
        self.index.update(zip(tail, range(cut, len(self.path)), strict=True))

    def restart(self) -> None:
        self.path = [self.problem.start]
        self.index = {self.problem.start: 0}


# A rank is a sort key: the least is tried first. Sorting is stable, so move order breaks ties.
Rank = Callable[[Tour, Cell], tuple[float, ...]]


def move_order(tour: Tour, square: Cell) -> tuple[float, ...]:
    """No preference at all."""
    return ()


def fewest_exits(tour: Tour, square: Cell) -> tuple[float, ...]:
    """Warnsdorff's rule."""
    return (tour.exits(square),)


def fewest_exits_outward(tour: Tour, square: Cell) -> tuple[float, ...]:
    """Warnsdorff's rule with Roth's for ties: the farthest from the centre."""
    down = 2 * square[0] - (tour.problem.rows - 1)
    across = 2 * square[1] - (tour.problem.cols - 1)
    return tour.exits(square), -(down**2 + across**2)


def ranked(tour: Tour, rank: Rank) -> list[Cell]:
    """The squares in reach, best first."""
    squares = tour.next_squares()
    return sorted(squares, key=partial(rank, tour))


def weighing(tour: Tour, squares: Iterable[Cell]) -> Weigh:
    squares = tuple(squares)
    return Weigh(squares, tuple(map(tour.exits, squares)))
