"""Copies of the state to replay from, within a fixed amount of memory."""

import copy
import sys
from typing import Generic, Self, TypeVar

State = TypeVar("State")
Value = TypeVar("Value")

BUDGET = 96 * 2**20  # bytes


class Shared(Generic[Value]):
    """A part of the state that keyframes share instead of copying.

    It suits what only grows, such as a search's discoveries. The state keeps, in a field of its
    own, how much of it has happened yet, and a replayed step finds its entry already there.
    """

    def __init__(self, value: Value) -> None:
        self.value = value

    def __copy__(self) -> Self:
        return self


def snapshot(state: State) -> State:
    """A copy, one level deep: a state's containers hold only values that never change."""
    twin = copy.copy(state)
    vars(twin).update({name: copy.copy(value) for name, value in vars(state).items()})
    return twin


def weight(state: object) -> int:
    """Roughly the bytes that a snapshot keeps alive, counting its containers' items too."""
    return 500 + sum(
        sys.getsizeof(value) + (64 * len(value) if isinstance(value, list | dict | set) else 0)
        for value in vars(state).values()
    )


class Keyframes(Generic[State]):
    """The state at every `interval`-th step. When they outgrow the budget, every other one goes."""

    def __init__(self, start: State, interval: int) -> None:
        self.interval = interval
        self._states = [snapshot(start)]
        self._bytes = 0

    def offer(self, number: int, state: State) -> None:
        if number != len(self._states) * self.interval:
            return
        self._states.append(snapshot(state))
        self._bytes += weight(state)
        if self._bytes > BUDGET:
            del self._states[1::2]
            self.interval *= 2
            self._bytes //= 2

    def latest(self, number: int) -> int:
        """The step of the last keyframe up to `number`."""
        return min(number // self.interval, len(self._states) - 1) * self.interval

    def restore(self, number: int) -> State:
        return snapshot(self._states[number // self.interval])
