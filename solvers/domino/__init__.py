"""Domino tilings: cover every free cell of a board exactly once."""

from solvers.domino.count import count_tilings
from solvers.domino.exact import all_tilings, find_tiling
from solvers.domino.problem import Problem, is_tiling

__all__ = ["Problem", "all_tilings", "count_tilings", "find_tiling", "is_tiling"]
