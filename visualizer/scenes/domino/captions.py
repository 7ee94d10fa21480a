"""Algorithm X's captions."""

from solvers.domino.problem import Problem
from solvers.domino.steps import Choose, Descend, Found, Place, Restore, Strike
from solvers.grid import name
from visualizer.i18n import _, ngettext
from visualizer.scenes.domino.answers import DominoProblem
from visualizer.scenes.domino.state import LETTERS, SearchState, levels_of


def area(problem: Problem) -> int:
    return problem.rows * problem.cols - len(problem.holes)


def task(problem: DominoProblem, rows: int) -> str:
    if problem.goal == "one":
        return _(
            "Cover every cell with dominoes: from {rows:,} rows (placements), pick a set with "
            "exactly one 1 in each of {columns:,} columns (cells).",
            rows=rows,
            columns=area(problem),
        )
    return _(
        "Find every tiling: from {rows:,} rows (placements), pick every set with exactly one 1 in "
        "each of {columns:,} columns (cells).",
        rows=rows,
        columns=area(problem),
    )


def choice(step: Choose, by_size: bool) -> str:
    cell = name(step.cell)
    if not step.rows:
        return _("A dead end: column {cell} has no row left, so nothing can cover it.", cell=cell)
    if by_size:
        return ngettext(
            "Choose column {cell}: it has {n} row left, the fewest. Ties go in reading order.",
            "Choose column {cell}: it has {n} rows left, the fewest. Ties go in reading order.",
            step.rows,
            cell=cell,
        )
    return ngettext(
        "Choose column {cell}, the first uncovered cell: it has {n} row left.",
        "Choose column {cell}, the first uncovered cell: it has {n} rows left.",
        step.rows,
        cell=cell,
    )


def caption(problem: Problem, state: SearchState, step: object, by_size: bool) -> str:
    levels = levels_of(state.path)
    match step:
        case Choose():
            return choice(step, by_size)
        case Place((a, b)):
            return _(
                "Choose row {letter}: domino {n} covers {a} and {b}.",
                letter=LETTERS[len(levels[-1].tried)],
                n=len(levels),
                a=name(a),
                b=name(b),
            )
        case Strike(conflicts):
            a, b = levels[-1].domino
            if not conflicts:
                return _(
                    "Strike columns {a} and {b}. No other row needs them.", a=name(a), b=name(b)
                )
            return ngettext(
                "Strike columns {a} and {b}, and the {n} row that would overlap this domino.",
                "Strike columns {a} and {b}, and the {n} rows that would overlap this domino.",
                conflicts,
                a=name(a),
                b=name(b),
            )
        case Descend(depth):
            return _(
                "Go deeper, to level {depth}: the same problem, on a matrix of "
                "{rows:,} × {columns:,}.",
                depth=depth,
                rows=state.rows_left,
                columns=area(problem) - 2 * depth,
            )
        case Restore((cell, _partner)):
            return restoring(name(cell), len(levels) + 1, state)
    assert isinstance(step, Found)
    return _("No column is left, so every cell is covered: tiling {n:,}.", n=step.number)


def restoring(cell: str, number: int, state: SearchState) -> str:
    assert state.fork
    if untried := state.fork.rows - len(state.tried):
        return ngettext(
            "Lift domino {number} and restore what it struck. Column {cell} has {n} untried row.",
            "Lift domino {number} and restore what it struck. Column {cell} has {n} untried rows.",
            untried,
            number=number,
            cell=cell,
        )
    return _(
        "Lift domino {number} and restore what it struck. Column {cell} has no untried row, "
        "so back up again.",
        number=number,
        cell=cell,
    )


def conclusion(problem: DominoProblem, state: SearchState) -> str:
    if problem.goal == "one":
        return _(
            "A tiling: every cell is covered exactly once. Placements: {placements:,}; "
            "dead ends: {dead_ends:,}.",
            placements=state.placements,
            dead_ends=state.dead_ends,
        )
    return ngettext(
        "Every branch has been tried: the board has exactly {n:,} tiling.",
        "Every branch has been tried: the board has exactly {n:,} tilings.",
        state.tilings,
    )
