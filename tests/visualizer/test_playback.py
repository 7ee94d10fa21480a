"""The timeline and the player, on an algorithm that only counts."""

from dataclasses import dataclass, field
from math import inf
from random import Random

import pytest

from visualizer.playback import keyframes
from visualizer.playback.player import Player
from visualizer.playback.run import Run
from visualizer.playback.timeline import IDEA, MOVE, STEP, Timeline


@dataclass(frozen=True)
class Add:
    number: int


@dataclass
class Sum:
    total: int = 0
    last: list = field(default_factory=list)


def count_to(end):
    """Not shown."""
    number = 0
    while number < end:
        number += 1
        yield Add(number)
    return number


class Counting:
    listing = (count_to,)

    def __init__(self, end):
        self.end = end

    def run(self):
        return count_to(self.end)

    def start(self):
        return Sum()

    def apply(self, state, step):
        state.total += step.number
        state.last[:] = [step.number]

    def stride(self, state, step):
        return IDEA if step.number % 100 == 0 else MOVE if step.number % 10 == 0 else STEP


def settled(player):
    while player.seeking:
        player.update(0, 1)
    return player.position


@pytest.mark.parametrize("budget", [keyframes.BUDGET, 3000])
def test_any_seek_gives_that_steps_state_however_few_keyframes_are_kept(monkeypatch, budget):
    monkeypatch.setattr(keyframes, "BUDGET", budget)
    timeline = Timeline(Counting(inf), 30_000)
    for n in [*Random(1).sample(range(1, 30_000), 60), 1023, 1024, 1025, 2048, 2047]:
        moment = timeline.moment(n)
        assert (moment.state, moment.step) == (Sum(n * (n + 1) // 2, [n]), Add(n))


def test_steps_are_pulled_only_when_needed():
    timeline = Timeline(Counting(inf), 10**8)
    timeline.moment(5)
    assert timeline.recorded == 6


def test_the_listing_hides_yields_and_docstrings_and_points_at_the_line_reported():
    timeline = Timeline(Counting(3), 10)
    assert [line.strip() for line in timeline.listing.lines] == [
        "def count_to(end):",
        "number = 0",
        "while number < end:",
        "number += 1",
        "return number",
    ]
    assert [timeline.moment(n).line for n in (0, 1, 3)] == [None, 3, 4]


@pytest.mark.parametrize(("end", "unfinished", "result"), [(50, False, 50), (51, True, None)])
def test_the_step_limit(end, unfinished, result):
    timeline = Timeline(Counting(end), 50)
    assert timeline.moment(999).number == 50
    assert (timeline.unfinished, timeline.result) == (unfinished, result)


def test_strides_go_both_ways_and_stop_at_the_ends():
    player, stops = Player(Run([Counting(125)], 1000)), []
    for stride in STEP, MOVE, IDEA, MOVE, IDEA, IDEA:
        player.forward(stride)
        stops.append(settled(player))
    for stride in STEP, MOVE, IDEA, IDEA, STEP:
        player.back(stride)
        stops.append(settled(player))
    assert stops == [1, 10, 100, 110, 125, 125, 124, 120, 100, 0, 0]


def test_in_a_comparison_the_shorter_run_holds_its_end():
    player = Player(Run([Counting(15), Counting(40)], 1000))
    player.seek(99)
    assert settled(player) == 40
    assert [timeline.moment(30).number for timeline in player.run.timelines] == [15, 30]


def test_play_keeps_its_speed_and_stops_at_the_end():
    player = Player(Run([Counting(5)], 1000))
    player.toggle()
    for _ in range(17):
        player.update(0.25, 0.5)
    assert (player.position, player.playing) == (3, True)
    player.update(10, 1)
    assert (player.position, player.playing) == (5, False)


def test_a_long_seek_gives_way_after_each_frame_and_can_be_stopped():
    player = Player(Run([Counting(inf)], 10**8))
    player.seek(10**8)
    assert player.seeking
    player.stop()
    assert 0 < settled(player) < 10**8
