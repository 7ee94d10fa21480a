"""An algorithm is a generator: it yields what happens, and returns the answer."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")
Steps: TypeAlias = Generator[object, None, Result]


def finish(steps: Steps[Result]) -> Result:
    """The answer of an algorithm, without its steps."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: Result = stop.value
        return result
