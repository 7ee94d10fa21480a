"""Trominoes: cover a board of side 2^k, all but one hole, with L-shaped tiles."""

from solvers.tromino.exact import find_cover
from solvers.tromino.problem import Problem, is_cover

__all__ = ["Problem", "find_cover", "is_cover"]
