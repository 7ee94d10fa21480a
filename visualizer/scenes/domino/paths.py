"""The search for an augmenting path: its state, and its tree on the board and as a graph."""

from dataclasses import dataclass, field

from solvers.domino.problem import Domino
from solvers.domino.steps import Augment, Reach, Seek
from solvers.grid import Cell
from visualizer.picture.board import Board
from visualizer.picture.geometry import Box, between
from visualizer.picture.ink import Ink, Paint
from visualizer.picture.shapes import Line, Rect, Shapes, Text
from visualizer.picture.views import arrow
from visualizer.scenes.domino import drawing

SMALLEST_ARROWED_CELL = 24
RUNG, NODE_WIDTH, NODE_HEIGHT = 36, 56, 26


@dataclass
class MatchState:
    laid: dict[Cell, Cell] = field(default_factory=dict)  # by start cell, in the order covered
    start: Cell | None = None
    reached: list[Reach] = field(default_factory=list)  # since `start`
    placements: int = 0
    looks: int = 0

    def apply(self, step: object) -> None:
        if type(step) is Reach:
            self.reached.append(step)
            self.looks += 1
        elif type(step) is Seek:
            self.start, self.reached = step.cell, []
        elif type(step) is Augment:
            self.laid.update(step.dominoes)
            self.placements += len(step.dominoes)

    def newest_links(self) -> list[Domino]:
        """The last link, and if that ended at an uncovered cell, all that lead to it."""
        links = self.reached[-1:]
        if links and links[0].mate is None:
            for link in reversed(self.reached):
                if link.mate == links[-1].cell:
                    links.append(link)
        return [(link.cell, link.partner) for link in links]


def link_arrows(board: Board, state: MatchState, newest: list[Domino]) -> Shapes:
    shapes = Shapes()
    for link in state.reached:
        paint = Ink.ACCENT if (link.cell, link.partner) in newest else Ink.PRIMARY
        a, b = board.centre(link.cell), board.centre(link.partner)
        if board.cell < SMALLEST_ARROWED_CELL:
            shapes.append(Line((a, b), paint, 3 if paint is Ink.ACCENT else 2))
        elif board.in_view(link.cell) or board.in_view(link.partner):
            shapes += arrow(between(a, b, 0.1), between(a, b, 0.92), paint, drawing.pen(board))
    return shapes


def swung(board: Board, step: Augment, numbers: dict[Cell, int], fraction: float) -> Shapes:
    """Each domino on the path draws back into its start cell, and comes out on the other side."""
    shapes = Shapes()
    old = None
    for cell, partner in step.dominoes:
        if fraction >= 0.5 or len(step.dominoes) == 1:
            share = 2 * fraction - 1 if len(step.dominoes) > 1 else fraction
            shapes += drawing.fresh_tile(board, (cell, partner), numbers[cell], share)
        else:
            shapes += drawing.fresh_tile(
                board, (cell, old or cell), numbers[cell], 1 - 2 * fraction
            )
        old = partner
    return shapes


def ladder(state: MatchState, step: object, box: Box) -> Shapes:
    """The cells reached, as a bipartite graph: the start's colour left, a domino on each rung."""
    room = int(box.h // RUNG)
    shapes: Shapes = [Rect(box, Ink.PANEL, radius=8)]
    if state.start is None or room < 2 or box.w < 3 * NODE_WIDTH:
        return shapes
    hidden = max(len(state.reached) + 1 - room, 0)
    spread = min(box.w - NODE_WIDTH - 20, 200) / 2
    left, right = box.centre[0] - spread, box.centre[0] + spread
    rung_of = {link.mate: rung for rung, link in enumerate(state.reached, 1)} | {state.start: 0}
    newest = state.newest_links() if type(step) in (Reach, Augment) else []
    searching = rung_of[step.cell] if type(step) is Reach else len(rung_of)

    def y_of(rung: int) -> float:
        return box.y + max((rung - hidden + 0.5) * RUNG, 3)

    def node(cell: Cell, x: float, rung: int, fill: Paint, edge: Paint) -> Shapes:
        place = Box.around((x, y_of(rung)), NODE_WIDTH, NODE_HEIGHT)
        label = Text(drawing.short_name(cell), place, 15, face="mono", align="centre")
        return [Rect(place, fill, edge, 2 if edge is Ink.ACCENT else 1.2, 6), label]

    nodes = Shapes()
    if not hidden:
        fill, edge = (
            (Ink.ACCENT_SOFT, Ink.ACCENT) if type(step) is Seek else (Ink.PAPER, Ink.PRIMARY)
        )
        nodes += node(state.start, left, 0, fill, edge)
    for rung, link in list(enumerate(state.reached, 1))[max(hidden - 1, 0) :]:
        fresh = (link.cell, link.partner) in newest
        swapped = type(step) is Augment and fresh
        y, edge = y_of(rung), Ink.ACCENT if fresh else Ink.PRIMARY
        inner_left, inner_right = left + NODE_WIDTH / 2, right - NODE_WIDTH / 2
        ends = (inner_left, y_of(rung_of[link.cell])), (inner_right, y)
        shapes.append(Line(ends, edge, 6 if swapped else 2))
        nodes += node(link.partner, right, rung, Ink.ACCENT_SOFT if fresh else Ink.PAPER, edge)
        if link.mate:
            shapes.append(
                Line(((inner_left, y), (inner_right, y)), Ink.MUTED, 1.5 if swapped else 6)
            )
            fill = Ink.PRIMARY_MID if rung > searching else Ink.PAPER
            nodes += node(link.mate, left, rung, fill, edge)
    return shapes + nodes
