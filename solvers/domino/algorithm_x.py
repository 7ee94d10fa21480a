"""Knuth's Algorithm X. Choosing by fewest rows it is `algorithm-x`; by position, `first-cell`."""

from collections.abc import Callable

from solvers.domino.matrix import Column, Matrix, Row, Trail
from solvers.domino.steps import Choose, Descend, Found, Place, Restore, Strike
from solvers.steps import Steps

Chooser = Callable[[Matrix], Column]


def search(matrix: Matrix, choose: Chooser, wanted: float) -> Steps[list[Trail]]:
    """The first `wanted` tilings, which may be inf. The stack holds each level's untried rows."""
    found: list[Trail] = []
    stack: list[list[Row]] = []
    while True:
        if not matrix.uncovered:
            found.append(matrix.chosen)
            yield Found(len(found))
            if len(found) == wanted:
                return found
            rows = []
        else:
            column = choose(matrix)
            yield Choose(matrix.cells[column], matrix.sizes[column])
            rows = matrix.rows_in(column)
        while not rows:  # back up
            if not stack:
                return found
            rows = stack.pop()
            row = matrix.restore()
            yield Restore(row.domino)
        row = rows.pop(0)
        yield Place(row.domino)
        conflicts = matrix.strike(row)
        yield Strike(conflicts)
        stack.append(rows)  # go deeper
        yield Descend(len(stack))


def fewest_rows(matrix: Matrix) -> Column:
    """The first of the columns that have the fewest rows left."""
    size = 0
    while size not in matrix.sizes:
        size += 1
    return matrix.sizes.index(size)


def first_cell(matrix: Matrix) -> Column:
    """The first column that is not covered."""
    return matrix.covered().index(False)
