"""What a scene is. The stage, the window and the exports know scenes only through this.

Text that is defined once, on a class, is marked with `N_` and translated when shown. Text that
a method returns is already translated, with `_`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from solvers.grid import Cell
from solvers.steps import Steps
from visualizer.picture.geometry import Box
from visualizer.picture.look import Look
from visualizer.picture.shapes import Shapes
from visualizer.playback.timeline import Stride
from visualizer.scenes.classroom import Exercise, Hand, Question
from visualizer.scenes.options import Option, Options
from visualizer.scenes.parts import Answer, Control, Counter, Key, Offer, Panel, Preset, Verdict

Problem = TypeVar("Problem")
State = TypeVar("State")


class Demo(ABC, Generic[Problem, State]):
    """One algorithm on one problem. Making one is cheap, and may refuse with a SetupError.

    `State` is a plain dataclass of numbers and flat containers. The timeline copies it one level
    deep, so the containers' items must never change; see `Shared` for what is too big to copy.
    Where a method takes a `step`, `state` is the state after it, and step 0 is None.
    """

    name: ClassVar[str]  # as typed after --algorithm
    title: ClassVar[str]
    listing: ClassVar[tuple[Callable[..., object], ...]]  # the generator first, then its helpers
    strides: ClassVar[tuple[str, str, str]]  # what a step, a move and an idea are here

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def run(self) -> Steps[Any]:
        """The solver's generator: a call of `listing[0]`."""

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def apply(self, state: State, step: Any) -> None:
        """Record what the step says. This never decides anything, and runs millions of times."""

    @abstractmethod
    def stride(self, state: State, step: Any) -> Stride:
        """The largest stride that stops at this step."""

    @abstractmethod
    def caption(self, state: State, step: Any) -> str:
        """One sentence with this step's real values; at step 0, the task. Up to 140 characters."""

    @abstractmethod
    def view(self, state: State, step: Any, box: Box, look: Look) -> Shapes:
        """The main picture, in any box. It stands alone in comparisons and --board-only."""

    def aspect(self) -> float:
        """The width over the height of the box that suits `view` best."""
        return 1

    def panels(self) -> Sequence[Panel]:
        """The algorithm's data structures, the most important first."""
        return ()

    @abstractmethod
    def counters(self, state: State, step: Any) -> Sequence[Counter]:
        """Two to four. Algorithms of one scene count the same work under the same label."""

    @abstractmethod
    def legend(self, state: State, look: Look) -> Sequence[Key]:
        """The marks of this phase of the run. It should not change from step to step."""

    def question(self, state: State, next_step: Any) -> Question | None:
        """What to ask the class before `next_step`, if that is a real decision."""
        return None

    def verdict(self, result: Any) -> Verdict:
        """What the generator's return value amounts to."""
        return Verdict.IMPOSSIBLE if result is None else Verdict.SOLVED

    @abstractmethod
    def conclusion(self, state: State, result: Any) -> str:
        """The caption of a finished run's last step."""

    @abstractmethod
    def answer(self, result: Any) -> Answer:
        """What `solve --algorithm` prints."""

    def proof(self) -> str | None:
        """Why there is no solution, if there is none; `view` draws it when `look.proof` is set.

        A run that ends Impossible ends on it. It is asked for at every frame, so cache the work.
        """
        return None

    def offer(self, state: State) -> Offer | None:
        """Another algorithm to suggest, once this one is plainly struggling."""
        return None


class Scene(ABC, Generic[Problem]):
    """A puzzle. A `Problem` is immutable and hashable, and equal problems are spelled alike."""

    name: ClassVar[str]  # as typed
    title: ClassVar[str]
    rules: ClassVar[str]  # a sentence or two, for help and worksheets
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[tuple[Preset, ...]]
    demos: ClassVar[tuple[type[Demo[Any, Any]], ...]]
    # What a click on the board can do, as (name, label). With one, the label is a hint.
    tools: ClassVar[tuple[tuple[str, str], ...]]
    suffixes: ClassVar[tuple[str, ...]] = ()  # of files that open as this scene's --input
    is_judged: ClassVar[bool] = False  # `solve` with no board reads a judge's piped input

    @abstractmethod
    def parse(self, options: Options) -> Sequence[Problem]:
        """The problem that the options give; several only where --input holds several."""

    @abstractmethod
    def spell(self, problem: Problem) -> list[str]:
        """The options that give `problem` back, with no file, preset or default to depend on."""

    def default_algorithm(self, problem: Problem) -> str:
        return self.demos[0].name

    @abstractmethod
    def solve(self, problem: Problem) -> Answer:
        """The answer, by the fastest method that is always right."""

    @abstractmethod
    def edit(self, problem: Problem, cell: Cell, tool: str) -> Problem:
        """`problem` after a click on its board. A SetupError refuses it."""

    @abstractmethod
    def controls(self, problem: Problem) -> Sequence[Control]:
        """The rest of setting up by mouse: sizes and switches."""

    def hand(self, problem: Problem) -> Hand | None:
        """The puzzle for a student to play."""
        return None

    @abstractmethod
    def exercise(self, dice: Random) -> Exercise:
        """A random exercise for pencil and paper, worked by a solver and checked."""
