"""The main picture of a run: the board, the sub-board at work, and a lens on a huge board."""

from itertools import product

from solvers.grid import Cell
from solvers.tromino.divide import central_l
from solvers.tromino.problem import Problem
from solvers.tromino.steps import Enter, Lay, Paint, Return
from visualizer.picture.board import Board
from visualizer.picture.geometry import Box, Point, between
from visualizer.picture.ink import Ink
from visualizer.picture.look import MAX_ZOOM, Look
from visualizer.picture.shapes import Clip, Hotspot, Line, Rect, Shapes
from visualizer.scenes.tromino.drawing import Emphasis, Position, box_of, tiled
from visualizer.scenes.tromino.state import Area, CoverState, call_of

LENS_BELOW = 9  # the side of a cell
LENS_SHARE = 0.42  # of the board's side
SMALLEST_FRAME = 7


def run_view(problem: Problem, state: CoverState, step: object, box: Box, look: Look) -> Shapes:
    history, size = state.history.value, problem.size
    position = Position(problem.hole, history.shades_after(state.covered), history.numbers)
    call = state.stack[-1] if state.stack and not look.final else None
    emphasis = emphasis_of(problem, state, step, look) if call else Emphasis()

    def placed(box: Box, look: Look, axes: bool) -> Board:
        focus = focus_of(call, size // look.zoom) if call else problem.hole
        return Board(box, size, size, axes=axes, look=look, focus=focus)

    def contents(board: Board) -> Shapes:
        if call is None:
            return tiled(board, position, emphasis)
        shapes = tiled(board, position, emphasis, guides(board, call))
        return [*shapes, frame(board, call, step, look.fraction)]

    board = placed(box, look, axes=True)
    shapes = board.framed(contents(board))
    # A finished cover is left clear while its tiles can be told apart.
    if board.zooms and board.cell < (LENS_BELOW / 3 if look.final else LENS_BELOW):
        spot = board.centre(focus_of(call, 0) if call else problem.hole)
        if board.window.contains(spot):
            lens = placed(far_corner(board.window, spot), Look(zoom=MAX_ZOOM), axes=False)
            shapes += magnified(lens, contents(lens), board)
    return shapes


def emphasis_of(problem: Problem, state: CoverState, step: object, look: Look) -> Emphasis:
    call = state.stack[-1]
    holes = {(call.dr, call.dc)} - {problem.hole}
    if call.size > 2:
        holes.update(central_l(call_of(call))[: state.cells_painted])
    fresh = step.cells if type(step) is Lay else (step.cell,) if type(step) is Paint else ()
    return Emphasis(Area.of(call), fresh, sorted(holes), look.fraction)


def focus_of(call: Enter, cells_in_view: int) -> Cell:
    """The middle of the call's sub-board or, so that the view rests, of a larger one round it."""
    half_the_view = 1 << max(cells_in_view.bit_length() - 2, 0)
    top, left, size = Area.around(call, max(call.size, 4, half_the_view))
    return top + size // 2, left + size // 2


def guides(board: Board, call: Enter) -> Shapes:
    """The quadrants of the active sub-board, and of every sub-board that holds it."""
    shapes, size = Shapes(), board.rows
    while size >= max(call.size, 4) and size * board.cell >= 2 * SMALLEST_FRAME:
        box = box_of(board, Area.around(call, size))
        shapes += quartered(box, board.window, is_active=size == call.size)
        size //= 2
    return shapes


def frame(board: Board, call: Enter, step: object, fraction: float) -> Rect:
    """Round the active sub-board. It closes in on a call, and opens out on a return."""
    active = box_of(board, Area.of(call))
    width = 4 if board.cell > 20 else 2.5
    if type(step) is Enter:
        origin = Area.around(call, min(2 * call.size, board.rows))
    elif type(step) is Return:
        origin = Area.of(step)
    else:
        return outline(active, Ink.PRIMARY, width)
    return outline(on_the_way(box_of(board, origin), active, fraction), Ink.ACCENT, width)


def quartered(box: Box, window: Box, is_active: bool) -> Shapes:
    """The lines that part four quadrants, as far as they show."""
    x, y = box.centre
    left, right = max(box.x, window.x), min(box.right, window.right)
    top, bottom = max(box.y, window.y), min(box.bottom, window.bottom)
    lines = [((x, top), (x, bottom))] if left < x < right and top < bottom else []
    lines += [((left, y), (right, y))] if top < y < bottom and left < right else []
    return [Line(line, Ink.PRIMARY if is_active else Ink.PRIMARY_MID, 2) for line in lines]


def on_the_way(start: Box, end: Box, fraction: float) -> Box:
    side = start.w + (end.w - start.w) * fraction
    return Box(*between(start[:2], end[:2], fraction), side, side)


def outline(box: Box, paint: Ink, width: float) -> Rect:
    side = max(box.w, SMALLEST_FRAME) + width
    return Rect(Box.around(box.centre, side, side), stroke=paint, width=width)


def far_corner(window: Box, spot: Point) -> Box:
    side, room = window.w * LENS_SHARE, window.inset(10)
    x = room.x if spot[0] > window.centre[0] else room.right - side
    y = room.y if spot[1] > window.centre[1] else room.bottom - side
    return Box(x, y, side, side)


def magnified(lens: Board, contents: Shapes, board: Board) -> Shapes:
    """`lens` laid over `board`, and tied to the place that it shows. Its cells can be clicked."""
    rows, cols, window = lens.rows_in_view, lens.cols_in_view, lens.window
    place = board.at((rows.start, cols.start), len(rows), len(cols))
    mark = outline(place.inset(-3), Ink.TEXT, 1.5)
    shapes: Shapes = [
        Line((nearest_corner(mark.box, window), nearest_corner(window, mark.box)), Ink.TEXT, 1.5),
        mark,
        Rect(window.inset(-4), Ink.PAPER, Ink.TEXT, 2),
        Clip(window, contents),
    ]
    for cell in product(rows, cols):
        box = lens.at(cell)
        x, y = max(box.x, window.x), max(box.y, window.y)
        seen = Box(x, y, min(box.right, window.right) - x, min(box.bottom, window.bottom) - y)
        shapes.append(Hotspot(seen, cell))
    return shapes


def nearest_corner(box: Box, other: Box) -> Point:
    x, y = other.centre
    return box.right if x > box.centre[0] else box.x, box.bottom if y > box.centre[1] else box.y
