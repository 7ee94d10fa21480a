"""The small things that a scene hands to the stage, the window and the command line."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, Literal, NamedTuple

from visualizer.i18n import N_
from visualizer.picture.geometry import Box
from visualizer.picture.ink import Paint
from visualizer.picture.look import Look
from visualizer.picture.shapes import Circle, Rect, Shapes


class Verdict(Enum):
    SOLVED = N_("Solved")
    IMPOSSIBLE = N_("Impossible")  # proved, or searched to the end
    STUCK = N_("Stuck")  # a heuristic gave up, which proves nothing
    UNFINISHED = N_("Unfinished")  # the step limit came first


class Answer(NamedTuple):
    """What `solve` prints, in English. With a verdict but no lines, it prints the verdict."""

    verdict: Verdict
    lines: Iterable[str] = ()  # for standard output; may be lazy
    notes: Sequence[str] = ()  # reasons and ledgers, for standard error
    details: Callable[[], Mapping[str, object]] = dict  # for --json; iterators in it are streamed


class Preset(NamedTuple):
    name: str
    title: str  # the one point that it makes
    options: str


class Counter(NamedTuple):
    label: str
    value: int | str
    changed: bool = False  # by this step


class Key(NamedTuple):
    """A line of the legend. `swatch` draws the sample in a small square box."""

    label: str
    swatch: Callable[[Box], Shapes]

    @classmethod
    def square(cls, label: str, fill: Paint | None, stroke: Paint | None = None) -> "Key":
        return cls(label, lambda box: [Rect(box, fill, stroke, 2, 3)])

    @classmethod
    def disc(cls, label: str, fill: Paint | None, stroke: Paint | None = None) -> "Key":
        return cls(label, lambda box: [Circle(box.centre, box.w / 2, fill, stroke, 2)])


class Panel(NamedTuple):
    """A titled view of a data structure. `draw` takes what `Demo.view` takes, and any box.

    It goes `under` the main picture or in the `side` column above the code, and is at least
    `height` tall where there is room. With a `width` it prefers a full-height column that wide.
    """

    name: str  # as typed after --hide
    title: str
    draw: Callable[[Any, Any, Box, Look], Shapes]
    height: float
    width: float | None = None
    place: Literal["side", "under"] = "side"


class Offer(NamedTuple):
    label: str
    algorithm: str


Change = Callable[[], Any]  # makes the changed problem, or raises a SetupError


class Stepper(NamedTuple):
    """A value between a minus and a plus button. None disables that button."""

    label: str
    value: str
    less: Change | None
    more: Change | None


class Choice(NamedTuple):
    """A row of buttons, of which one may be `chosen`."""

    label: str
    options: Sequence[tuple[str, Change]]
    chosen: int | None = None


Control = Stepper | Choice


def stepper(label: str, value: int, lowest: int, highest: int, to: Callable[[int], Any]) -> Stepper:
    """A stepper for a whole number; `to` makes the problem that has another."""
    return Stepper(
        label,
        str(value),
        (lambda: to(value - 1)) if value > lowest else None,
        (lambda: to(value + 1)) if value < highest else None,
    )
