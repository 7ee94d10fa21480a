"""Why a start has no tour, in words and on the board."""

from functools import lru_cache

from solvers.grid import Cell, cells, colour
from solvers.knight.obstacles import Obstacle, obstacle
from solvers.knight.problem import Problem, jumps, on_inner_line
from visualizer.i18n import _, ngettext
from visualizer.picture.board import Board
from visualizer.picture.ink import Ink
from visualizer.picture.shapes import Circle, Line, Shapes
from visualizer.picture.views import cross
from visualizer.scenes.knight.drawing import leaping_knight, trail_width


def reason(problem: Problem) -> str | None:
    area = problem.rows * problem.cols
    match obstacle(problem):
        case Obstacle.CUT_OFF:
            return ngettext(
                "No tour: no series of jumps ever reaches the crossed square.",
                "No tour: no series of jumps ever reaches the {n} crossed squares.",
                len(out_of_reach(problem)),
            )
        case Obstacle.ODD_LOOP:
            return _(
                "No closed tour: each jump changes colour, so a loop needs as many dotted squares "
                "as plain ones, not {few:,} and {many:,}.",
                few=area // 2,
                many=area // 2 + 1,
            )
        case Obstacle.MINORITY_COLOUR:
            return _(
                "No tour: each jump changes colour, so starting on a dotted square needs {many:,} "
                "of them, and there are only {few:,}.",
                few=area // 2,
                many=area // 2 + 1,
            )
        case Obstacle.SIDE_OF_FOUR:
            return _(
                "No tour: outer squares lead only to the shaded lines, so every other move is "
                "outer, and those are all dotted or all plain."
            )
        case Obstacle.TOO_CRAMPED:
            return _(
                "No tour: ringed squares have just two jumps each, and a full search shows that "
                "no path through them takes in the rest."
            )
    return None


@lru_cache(maxsize=4)
def out_of_reach(problem: Problem) -> list[Cell]:
    seen, frontier = {problem.start}, [problem.start]
    while frontier:
        fresh = set(jumps(frontier.pop(), problem.rows, problem.cols)) - seen
        seen |= fresh
        frontier += fresh
    return [square for square in cells(problem.rows, problem.cols) if square not in seen]


def proof_shapes(problem: Problem, board: Board) -> Shapes:
    rows, cols, size = problem.rows, problem.cols, board.cell
    kind = obstacle(problem)
    detailed = size >= 10
    in_view = [(r, c) for r in board.rows_in_view for c in board.cols_in_view] if detailed else []
    shapes: Shapes = [board.checkered()]
    if kind is Obstacle.CUT_OFF:
        for square in filter(board.in_view, out_of_reach(problem)):
            shapes += cross(board.at(square).inset(size * 0.3), Ink.BAD, max(size / 14, 1))
    elif kind is Obstacle.TOO_CRAMPED:
        tight = [square for square in in_view if len(jumps(square, rows, cols)) == 2]
        for square in tight:
            a, b = jumps(square, rows, cols)
            points = [board.centre(s) for s in (a, square, b)]
            shapes.append(Line(points, Ink.BAD, trail_width(board)))
        shapes += [Circle(board.centre(s), size * 0.22, Ink.BAD_SOFT, Ink.BAD, 3) for s in tight]
    else:
        if kind is Obstacle.SIDE_OF_FOUR:
            # On 4x4 either pair of lines will do, and the start's own makes the argument.
            across = rows == 4 and (cols != 4 or problem.closed or problem.start[0] in (1, 2))
            sides = (4, 0) if across else (0, 4)
            inner = bytes(on_inner_line(square, *sides) for square in cells(rows, cols))
            shapes = [board.cells(inner, (Ink.LIGHT_SQUARE, Ink.PRIMARY_MID), 1)]
        else:
            shapes = [board.checkered(dark=Ink.BAD_SOFT if detailed else Ink.BAD)]
        dotted = [square for square in in_view if colour(square)]
        shapes += [Circle(board.centre(square), size * 0.14, Ink.BAD) for square in dotted]
    return shapes + leaping_knight(board, problem.start, problem.start, 1)
