"""Brute force: each cell is pressed or skipped, so try all 2^n sets."""

from solvers.steps import Steps
from solvers.toggle.play import play
from solvers.toggle.problem import Game, Presses, State
from solvers.toggle.steps import Improve, Leaf, Press, Skip


def subsets(game: Game, start: State) -> Steps[Presses | None]:
    best: list[Presses] = []  # ever shorter solutions
    yield from decide(game, start, 0, [], best)
    if not best:
        return None
    yield from play(game, start, best[-1])
    return best[-1]


def decide(game: Game, state: State, i: int, path: Presses, best: list[Presses]) -> Steps[None]:
    """Try both choices for cell number `i`, and for each of them all choices for the rest."""
    if i == len(game.cells):  # a leaf
        yield Leaf(state in game.goals)
        if state in game.goals and beats(path, best):
            best.append(path)
            yield Improve(tuple(path))
        return
    cell = game.cells[i]  # first skip it
    yield Skip(cell, state)
    yield from decide(game, state, i + 1, path, best)
    state ^= game.masks[cell]  # then press it
    yield Press(cell, state)
    yield from decide(game, state, i + 1, [*path, cell], best)


def beats(path: Presses, best: list[Presses]) -> bool:
    return not best or len(path) < len(best[-1])
