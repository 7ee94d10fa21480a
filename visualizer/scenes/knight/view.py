"""The main picture of a search: the path so far, and what this step did at its end."""

from collections.abc import Sequence

from solvers.grid import Cell
from solvers.knight.problem import Problem, is_tour
from solvers.knight.steps import Retreat, Reverse, Visit, Weigh
from visualizer.picture.board import Board
from visualizer.picture.geometry import Box, between
from visualizer.picture.ink import Ink
from visualizer.picture.lens import lens_on, magnified
from visualizer.picture.look import Look
from visualizer.picture.shapes import Circle, Line, Shapes
from visualizer.picture.views import cross
from visualizer.scenes.knight import drawing
from visualizer.scenes.knight.state import TourState, best_squares

SMALLEST_LENSED_SIDE = 300  # of the board; a lens on a smaller one would be no clearer
LENS_TRAIL = 12  # jumps


def search_view(
    problem: Problem, state: TourState, step: object, board: Board, look: Look, counted: bool
) -> Shapes:
    """The candidates show their onward moves if those are `counted`."""
    here = state.square(-1) if state.path else problem.start
    needs_lens = board.type_size(1) is None and step is not None and not look.final
    shades = drawing.shades(board, state.path)
    if drawing.shows_trail(board):
        path = [divmod(square, problem.cols) for square in state.path]
        shapes = [board.checkered(), *drawing.trail(board, path)]
        shapes += ending(problem, board, path) if look.final else []
        shapes += change(board, state, step) + drawing.numbers(board, path[:-1])
        shapes += front(board, state, here, step, look.fraction, counted)
    else:
        shapes = [board.cells(shades, drawing.GRID_PAINTS)]
        shapes += drawing.leaping_knight(board, here, here, 1)
    shapes = board.framed(shapes)
    if needs_lens and min(board.window[2:]) >= SMALLEST_LENSED_SIDE and board.in_view(here):
        lens = lens_on(board, here, here)
        last = [divmod(square, problem.cols) for square in state.path[-LENS_TRAIL:]]
        inside = [lens.cells(shades, drawing.GRID_PAINTS, 1), *drawing.trail(lens, last, Ink.TEXT)]
        inside += front(lens, state, here, step, look.fraction, counted)
        shapes += magnified(lens, inside, board)
    return shapes


def change(board: Board, state: TourState, step: object) -> Shapes:
    """What this step did to the path."""
    width = drawing.trail_width(board) * 1.4
    match step:
        case Visit(square) if len(state.path) > 1:
            return drawing.jump_arrow(board, state.square(-2), square, Ink.ACCENT)
        case Retreat(square):
            back = drawing.jump_arrow(board, square, state.square(-1), Ink.ACCENT)
            return back + cross(board.at(square).inset(board.cell * 0.3), Ink.BAD, width)
        case Reverse(pivot):
            tail = [divmod(s, state.cols) for s in state.path[state.index(pivot) + 1 :]]
            cut = board.centre(pivot), board.centre(tail[-1])
            mark = Box.around(between(*cut, 0.5), board.cell * 0.3, board.cell * 0.3)
            return [
                *drawing.trail(board, tail, Ink.PRIMARY),
                Line(cut, Ink.BAD, width / 2),
                *cross(mark, Ink.BAD, width),
                *drawing.jump_arrow(board, pivot, tail[0], Ink.ACCENT),
            ]
    return []


def front(
    board: Board, state: TourState, here: Cell, step: object, fraction: float, counted: bool
) -> Shapes:
    """The knight on its way, and the squares that it is weighing."""
    origin, shapes = here, Shapes()
    match step:
        case Visit() if len(state.path) > 1:
            origin = state.square(-2)
        case Retreat(square):
            origin = square
        case Reverse(pivot):
            origin = state.square(state.index(pivot) + 1)
        case Weigh(()):
            shapes = [Circle(board.centre(here), board.cell / 2, Ink.BAD_SOFT, Ink.BAD, 3)]
        case Weigh(squares):
            ringed = best_squares(step) if counted else squares[:1]
            shapes = drawing.candidates(board, step, ringed, counted)
    return shapes + drawing.leaping_knight(board, origin, here, fraction)


def ending(problem: Problem, board: Board, path: Sequence[Cell]) -> Shapes:
    """The jump that closes a tour, or the squares that a path has missed."""
    if problem.closed and is_tour(problem, path):
        return drawing.jump_arrow(board, path[-1], problem.start, Ink.GOOD)
    in_view = {(r, c) for r in board.rows_in_view for c in board.cols_in_view}
    return [
        Circle(board.centre(square), board.cell * 0.3, Ink.BAD_SOFT, Ink.BAD, 3)
        for square in sorted(in_view.difference(path))
    ]
