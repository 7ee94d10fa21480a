"""Board algorithms as generators of steps, and the quickest exact answer to each problem.

The public API is what this package and its subpackages list in `__all__`; see docs/api.md.
"""

from solvers.errors import SetupError

__all__ = ["SetupError"]
