"""Counting tilings without finding any, by Kasteleyn's determinant.

Take the matrix with a row for each light cell, a column for each dark one, and an entry where
they touch. Each tiling is one term of its determinant, and the entries' signs are chosen so that
no terms cancel: two tilings differ by loops, and with these signs a loop changes a term's sign
once for each free cell inside it. Those cells are tiled among themselves, so they are even in
number, whatever holes and islands lie there too.
"""

from collections import defaultdict

from solvers.domino.problem import Problem, by_colour, partners_of

SparseRow = dict[int, int]  # the entries that are not 0, by column


def count_tilings(problem: Problem) -> int:
    """The exact number of tilings. A board that is all holes has one, with no dominoes."""
    light, dark = by_colour(problem)
    return absolute_determinant(kasteleyn_matrix(problem)) if len(light) == len(dark) else 0


def kasteleyn_matrix(problem: Problem) -> list[SparseRow]:
    """An upright domino changes sign with each free cell to the left of its upper half."""
    light, dark = by_colour(problem)
    column = {cell: number for number, cell in enumerate(dark)}
    partners, sign = partners_of(problem), {}
    next_sign = [1] * problem.rows
    for r, c in partners:
        sign[r, c], next_sign[r] = next_sign[r], -next_sign[r]
    return [
        {
            column[near]: 1 if near[0] == cell[0] else sign[min(cell, near)]
            for near in partners[cell]
        }
        for cell in light
    ]


def absolute_determinant(matrix: list[SparseRow]) -> int:
    """Bareiss's elimination, in which every division is exact.

    It would rescale every row at every pivot. Here a row waits under its first column, with the
    pivot that last changed it, and catches up when that column comes.
    """
    waiting: dict[int, list[tuple[SparseRow, int]]] = defaultdict(list)
    for row in filter(None, matrix):
        waiting[min(row)].append((row, 1))
    pivot = 1
    for column in range(len(matrix)):
        if column not in waiting:
            return 0
        # The shortest row keeps both the fill and the numbers small.
        (top, scale), *others = sorted(waiting.pop(column), key=lambda entry: len(entry[0]))
        top = {c: value * pivot // scale for c, value in top.items()}
        pivot = top[column]
        for row, scale in others:
            factor = row[column]
            row = {c: value * pivot for c, value in row.items()}
            for c, value in top.items():
                row[c] = row.get(c, 0) - factor * value
            if row := {c: value // scale for c, value in row.items() if value}:
                waiting[min(row)].append((row, pivot))
    return abs(pivot)
