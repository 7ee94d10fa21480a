"""The pictures that every algorithm shares: the task, the answer played, and the proof."""

from collections.abc import Sequence

from solvers.grid import Cell, name
from solvers.toggle.problem import Fridge, Game, Puzzle, State
from visualizer.i18n import _
from visualizer.picture.board import Board
from visualizer.picture.geometry import Box
from visualizer.picture.ink import Ink, Paint
from visualizer.picture.shapes import Rect, Shapes, Text
from visualizer.picture.views import arrow
from visualizer.scenes.toggle import drawing
from visualizer.scenes.toggle.drawing import titled, with_aside
from visualizer.scenes.toggle.thumbnails import filmstrip


def goal_name(game: Game, goal: State) -> str:
    if isinstance(game, Fridge):
        return _("all open")
    return _("all black") if goal else _("all white")


def halves(box: Box, tallest: float) -> list[Box]:
    if box.w > 1.4 * box.h:
        return box.columns(2, 36)
    return box.inset(0, max(box.h / 2 - tallest - 10, 0)).rows(2, 20)


def task_view(puzzle: Puzzle, box: Box) -> Shapes:
    game = puzzle.game
    main, aside = with_aside(box)
    board = Board(main, game.rows, game.cols)
    shapes = board.framed(drawing.position(board, game, puzzle.start))
    if aside:
        above, below = halves(aside, 170)
        shapes += one_press(puzzle, above) + goals(game, below)
    return shapes


def pair(game: Game, box: Box) -> tuple[Board, Box, Board]:
    """Two small boards, and the gap between them."""
    box = box.cut_top(min(box.h, (box.w - 40) / 2 * game.rows / game.cols + 4))[0]
    left, right = (Board(b.inset(2), game.rows, game.cols, axes=False) for b in box.columns(2, 40))
    return left, Box.around(box.centre, 40, 24), right


def small_position(board: Board, game: Game, state: State) -> Shapes:
    if board.cell < 12:
        data = bytes(map(int, game.digits(state)))
        return [Rect(board.box.inset(-1), Ink.PIECE_EDGE), board.cells(data, drawing.PIECES)]
    return drawing.position(board, game, state)


def one_press(puzzle: Puzzle, box: Box) -> Shapes:
    """The rule, shown on the board's top left corner."""
    game, start = puzzle
    corner = type(game)(min(game.rows, 4), min(game.cols, 4))
    state = corner.state_of(set(corner.cells).intersection(game.ones(start)))
    cell = min(1, corner.rows - 1), min(1, corner.cols - 1)
    shapes, box = titled(_("One press, at {cell}", cell=name(cell)), box)
    before, gap, after = pair(corner, box)
    for board, shown in (before, state), (after, state ^ corner.masks[cell]):
        shapes += drawing.ground(board, corner.toggled_by(cell), Ink.PRIMARY_MID, Ink.PRIMARY)
        shapes += drawing.pieces(board, corner, shown)
    y = gap.centre[1]
    return shapes + arrow((gap.x + 7, y), (gap.right - 6, y), Ink.MUTED, 2.5)


def goals(game: Game, box: Box) -> Shapes:
    shapes, box = titled(_("The goal"), box)
    left, gap, right = pair(game, box)
    for board, goal in zip((left, right), game.goals, strict=False):
        shapes += small_position(board, game, goal)
    if len(game.goals) > 1:
        shapes.append(Text(_("or"), gap, 17, Ink.MUTED, align="centre"))
    return shapes


def played_view(
    puzzle: Puzzle, presses: Sequence[Cell], made: int, box: Box, fraction: float
) -> Shapes:
    """The board after the first `made` of `presses`, beside all the boards on the way."""
    game, last = puzzle.game, presses[made - 1] if made else None
    main, aside = with_aside(box)
    board = Board(main, game.rows, game.cols)
    paints: dict[Cell | None, Paint] = dict.fromkeys(presses[made:], Ink.PRIMARY_MID)
    shapes = drawing.position(board, game, puzzle.after(presses[:made]), last, fraction)
    shapes += drawing.badges(board, game, presses, paints | {last: Ink.ACCENT})
    shapes = board.framed(shapes)
    if aside:
        title, aside = titled(_("The solution, press by press"), aside)
        shapes += title + filmstrip(puzzle, presses, made, aside, lit=True)
    return shapes


def proof_view(puzzle: Puzzle, marked: State, box: Box) -> Shapes:
    """The cells whose parity no press can change, with the counts that make the argument."""
    game, cells = puzzle.game, puzzle.game.ones(marked)
    main, aside = with_aside(box)
    board = Board(main, game.rows, game.cols)
    shapes = drawing.ground(board, cells, Ink.BAD_SOFT, Ink.BAD)
    shapes += drawing.pieces(board, game, puzzle.start)
    shapes += drawing.badges(board, game, cells, dict.fromkeys(cells, Ink.BAD), numbered=False)
    shapes = board.framed(shapes)
    if aside:
        if aside.w > 1.4 * aside.h:
            ledger, grid = aside.columns(2, 36)
        else:
            ledger, grid = aside.cut_top(130, 14)
        shapes += black_counts(puzzle, marked, ledger) + turned_counts(game, marked, grid)
    return shapes


def black_counts(puzzle: Puzzle, marked: State, box: Box) -> Shapes:
    shapes, box = titled(_("Marked and black"), box)
    boards = [(_("this board"), puzzle.start)]
    boards += [(goal_name(puzzle.game, goal), goal) for goal in puzzle.game.goals]
    for label, state in boards:
        card, box = box.cut_top(31, 4)
        n = (state & marked).bit_count()
        count = _("{n}, odd", n=n) if n % 2 else _("{n}, even", n=n)
        shapes += [
            Rect(card, Ink.BAD_SOFT if n % 2 else Ink.PANEL, radius=6),
            Text(label, card.inset(10, 0), 16),
            Text(count, card.inset(10, 0), 16, Ink.BAD if n % 2 else Ink.TEXT, "bold", "right"),
        ]
    return shapes


def turned_counts(game: Game, marked: State, box: Box) -> Shapes:
    shapes, box = titled(_("Marked, turned by each press"), box)
    board = Board(box.inset(2), game.rows, game.cols, axes=False, largest_cell=62)
    size = board.type_size(1)
    if size is None:
        return []
    shapes += drawing.ground(board, game.ones(marked), Ink.BAD_SOFT, Ink.BAD)
    for cell, mask in game.masks.items():
        count = str((mask & marked).bit_count())
        shapes.append(Text(count, board.at(cell), size, face="bold", align="centre"))
    return shapes
