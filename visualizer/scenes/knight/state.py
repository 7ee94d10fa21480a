"""What the steps of a knight's search add up to."""

from array import array
from dataclasses import dataclass, field

from solvers.grid import Cell
from solvers.knight.steps import Restart, Retreat, Reverse, Visit, Weigh


@dataclass
class TourState:
    cols: int
    # Squares are numbered in reading order, so that a 200x200 path copies in microseconds.
    path: "array[int]" = field(default_factory=lambda: array("H"))
    # For each square of the path, how many squares were in reach and how many have been tried.
    choices: bytearray = field(default_factory=bytearray)
    tried: bytearray = field(default_factory=bytearray)
    weighed: Weigh | None = None  # what the last jump chose from, unless it followed a retreat
    jumps: int = 0
    retreats: int = 0
    reversals: int = 0
    restarts: int = 0
    longest: int = 0

    def square(self, index: int) -> Cell:
        return divmod(self.path[index], self.cols)

    def index(self, square: Cell) -> int:
        return self.path.index(square[0] * self.cols + square[1])

    def apply(self, step: object) -> None:
        if type(step) is Visit:
            if self.path:
                self.jumps += 1
                self.tried[-1] += 1
            self.path.append(step.square[0] * self.cols + step.square[1])
            self.choices.append(0)
            self.tried.append(0)
            if len(self.path) > self.longest:
                self.longest = len(self.path)
        elif type(step) is Weigh:
            self.weighed = step
            self.choices[-1], self.tried[-1] = len(step.squares), 0
        elif type(step) is Retreat:
            del self.path[-1], self.choices[-1], self.tried[-1]
            self.weighed = None
            self.retreats += 1
        elif type(step) is Reverse:
            cut = self.index(step.pivot) + 1
            self.path[cut:] = self.path[: cut - 1 : -1]
            self.reversals += 1
        elif type(step) is Restart:
            del self.path[1:], self.choices[1:], self.tried[1:]
            self.restarts += 1


def best_squares(weigh: Weigh) -> list[Cell]:
    """The squares that tie for the fewest onward moves."""
    fewest = min(weigh.onward, default=0)
    return [s for s, onward in zip(weigh.squares, weigh.onward, strict=True) if onward == fewest]
