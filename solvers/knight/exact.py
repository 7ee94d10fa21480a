"""A tour wherever one exists, quickly.

`rotate` copes with roomy boards, but on a long narrow one its end cannot get past its own trail.
So a narrow board is toured near the start alone, and that tour is then stretched four columns
at a time, as in the proof of Schwenk's theorem: one of its jumps becomes a detour through them.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from solvers.grid import Cell, colour
from solvers.knight.obstacles import obstacle
from solvers.knight.problem import Path, Problem, is_jump, is_tour, jumps
from solvers.knight.rotate import rotate
from solvers.knight.tour import Tour, fewest_exits_outward
from solvers.steps import finish

NARROW = 5  # rows
STRIP = 4  # columns added at a time
MARGIN = 5  # columns kept on each side of the start, which leaves no cramped board


def find_tour(problem: Problem) -> Path | None:
    """The squares of a tour in order, or None if there is no tour."""
    if obstacle(problem):
        return None
    rows, cols, (r, c) = problem.rows, problem.cols, problem.start
    if rows > cols:
        turned = find_tour(Problem(cols, rows, (c, r), problem.closed))
        return turned and [(r, c) for c, r in turned]
    path = stretched(problem) if rows <= NARROW else rotated(problem)
    assert is_tour(problem, path)
    return path


def rotated(problem: Problem) -> Path:
    return finish(rotate(Tour(problem), fewest_exits_outward))


def stretched(problem: Problem) -> Path:
    rows, cols, (r, c) = problem.rows, problem.cols, problem.start
    first = max(0, min(c - MARGIN, cols - 2 * MARGIN)) // STRIP * STRIP
    spare = max(0, cols - max(c + 1 + MARGIN, first + 2 * MARGIN)) // STRIP * STRIP
    core = rotated(Problem(rows, cols - spare - first, (r, c - first), problem.closed))
    path = [(r, c + first) for r, c in core]
    for left in [*range(first - STRIP, -1, -STRIP), *range(cols - spare, cols, STRIP)]:
        for squares in parts_of_strip(rows, left):
            path = with_detour(path, squares, problem)
    return path


def parts_of_strip(rows: int, left: int) -> list[set[Cell]]:
    """The squares of a strip, in the sets that one detour each can cover."""
    strip = {(r, c) for r in range(rows) for c in range(left, left + STRIP)}
    if rows != 4:
        return [strip]
    # Each half of a tour of four rows keeps to outer squares of one colour, inner of the other.
    half = {square for square in strip if colour(square) == (square[0] in (1, 2))}
    return [half, strip - half]


def with_detour(path: Path, squares: set[Cell], problem: Problem) -> Path:
    """`path` with one of its jumps replaced by a walk through all of `squares`."""
    doors = {door for s in squares for door in jumps(s, problem.rows, problem.cols)}
    left = min(c for _, c in squares)

    def moved(cells: Iterable[Cell], by: int) -> Path:
        return [(r, c + by) for r, c in cells]

    # Every strip is the same puzzle moved along, so at column 0 most walks are already known.
    pattern = frozenset(moved(squares, -left))
    for i, jump in enumerate(pairwise(path), 1):
        if doors.issuperset(jump):
            a, b = moved(jump, -left)
            if detour := walk(a, b, pattern):
                return path[:i] + moved(detour, left) + path[i:]
    raise AssertionError("a corner's two jumps always leave room for a detour")


@lru_cache(maxsize=20_000)
def walk(a: Cell, b: Cell, squares: frozenset[Cell]) -> Path | None:
    """All of `squares`, in an order that leads from `a` to `b`."""
    if not squares:
        return [] if is_jump(a, b) else None
    if not any(is_jump(square, b) for square in squares):
        return None
    exits = {s: sum(is_jump(s, t) for t in (*squares, b)) for s in squares if is_jump(a, s)}
    for square in sorted(exits, key=lambda square: (exits[square], square)):
        if (rest := walk(square, b, squares - {square})) is not None:
            return [square, *rest]
    return None
