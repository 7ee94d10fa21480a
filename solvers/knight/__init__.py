"""The knight's tour: visit every square of a board exactly once."""

from solvers.knight.exact import find_tour
from solvers.knight.problem import Problem, is_tour

__all__ = ["Problem", "find_tour", "is_tour"]
