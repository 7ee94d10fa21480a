"""Flip Game and the refrigerator: a press toggles a fixed set of cells; use the fewest presses."""

from solvers.toggle.exact import fewest_presses
from solvers.toggle.problem import Puzzle, is_solution
from solvers.toggle.reading import flip_game, refrigerator

__all__ = ["Puzzle", "fewest_presses", "flip_game", "is_solution", "refrigerator"]
