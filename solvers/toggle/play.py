"""How every algorithm ends: with its answer played on the board."""

from solvers.steps import Steps
from solvers.toggle.problem import Game, Presses, State
from solvers.toggle.steps import Play, Solution


def play(game: Game, state: State, presses: Presses) -> Steps[None]:
    yield Solution(tuple(presses))
    for cell in presses:
        state ^= game.masks[cell]
        yield Play(cell, state)
