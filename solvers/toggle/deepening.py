"""Iterative deepening: depth-first search within a limit of 0, 1, 2 ... presses."""

from solvers.steps import Steps
from solvers.toggle.play import play
from solvers.toggle.problem import Game, Presses, State
from solvers.toggle.steps import Limit, Press, Undo


def deepening(game: Game, start: State) -> Steps[Presses | None]:
    """As short an answer as breadth-first search gives, with only one path in memory."""
    for limit in range(len(game.cells) + 1):
        yield Limit(limit)
        path: Presses = []
        found = yield from dfs(game, start, path, 0, limit)
        if found:
            yield from play(game, start, path)
            return path
    return None


def dfs(game: Game, state: State, path: Presses, first: int, left: int) -> Steps[bool]:
    """Whether `left` more presses, from cell number `first` on, can take `state` to a goal."""
    if left == 0:
        return state in game.goals
    # leave cells for the later presses
    last = len(game.cells) - left
    for i in range(first, last + 1):
        cell = game.cells[i]
        child = state ^ game.masks[cell]
        path.append(cell)
        yield Press(cell, child)
        found = yield from dfs(game, child, path, i + 1, left - 1)
        if found:
            return True
        path.pop()
        yield Undo(cell, state)
    return False
