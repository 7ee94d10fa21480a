"""The search for an augmenting path: its state, and its tree on the board and as a graph."""

from dataclasses import dataclass, field

from solvers.domino.steps import Augment, Found, Reach, Seek
from solvers.grid import Cell
from visualizer.picture.board import Board
from visualizer.picture.geometry import Box, between
from visualizer.picture.ink import Ink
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

    def path(self) -> list[Reach]:
        """The augmenting path from `start`, once the search has reached its end."""
        links = [link for link in self.reached[-1:] if link.mate is None]
        for link in reversed(self.reached) if links else ():
            if link.mate == links[-1].cell:
                links.append(link)
        return links[::-1]


def link_arrows(board: Board, state: MatchState) -> Shapes:
    """The search so far, and boldly what it just reached: one cell, or a whole path."""
    newest, shapes = state.path() or state.reached[-1:], Shapes()
    bold = {link.partner for link in newest}
    for link in state.reached:
        paint, weight = (Ink.ACCENT, 1.5) if link.partner in bold else (Ink.PRIMARY, 0.7)
        a, b = board.centre(link.cell), board.centre(link.partner)
        if board.cell < SMALLEST_ARROWED_CELL:
            shapes.append(Line((a, b), paint, 3 * weight))
        elif board.in_view(link.cell) or board.in_view(link.partner):
            shapes += arrow(
                between(a, b, 0.1), between(a, b, 0.92), paint, drawing.pen(board) * weight
            )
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
    """The cells reached as a bipartite graph, with a domino on each rung.

    Once the path is found, it stands alone if there is no room for the rest.
    """
    room = int(box.h // RUNG)
    shapes: Shapes = [Rect(box, Ink.PANEL, radius=8)]
    if state.start is None or type(step) is Found or room < 2 or box.w < 3 * NODE_WIDTH:
        return shapes
    path = state.path()
    links = path if path and len(state.reached) >= room else state.reached
    swapped = type(step) is Augment
    hidden = max(len(links) + 1 - room, 0)
    half = min(box.w - 2 * NODE_WIDTH - 20, 150) / 2
    left, right = box.centre[0] - half, box.centre[0] + half
    rung_of = {link.mate: rung for rung, link in enumerate(links, 1)} | {state.start: 0}
    searching = rung_of[step.cell] if type(step) is Reach else len(links)

    def y_of(rung: int) -> float:
        return box.y + max((rung - hidden + 0.5) * RUNG, 3)

    nodes = Shapes()
    if not hidden:
        nodes += node(state.start, left - NODE_WIDTH, y_of(0), type(step) is Seek)
    for rung, link in list(enumerate(links, 1))[max(hidden - 1, 0) :]:
        y, fresh, source = y_of(rung), link in path or link == step, rung_of[link.cell]
        if fresh or source >= hidden:
            paint, width = (Ink.ACCENT, 6 if swapped else 2.5) if fresh else (Ink.PRIMARY, 1)
            shapes.append(Line(((left, y_of(source)), (right, y)), paint, width))
        nodes += node(link.partner, right, y, fresh)
        if link.mate:
            shapes.append(Line(((left, y), (right, y)), Ink.MUTED, 1 if swapped and fresh else 6))
            nodes += node(link.mate, left - NODE_WIDTH, y, fresh, queued=rung > searching)
    return shapes + nodes


def node(cell: Cell, x: float, y: float, fresh: bool, queued: bool = False) -> Shapes:
    box = Box(x, y - NODE_HEIGHT / 2, NODE_WIDTH, NODE_HEIGHT)
    fill = Ink.PRIMARY_MID if queued else Ink.ACCENT_SOFT if fresh else Ink.PAPER
    return [
        Rect(box, fill, Ink.ACCENT if fresh else Ink.PRIMARY, 2 if fresh else 1, 6),
        Text(drawing.short_name(cell), box, 15, face="mono", align="centre"),
    ]
