"""Timelines that share one step number: one alone, or two compared. The shorter holds its end."""

from collections.abc import Sequence
from math import inf

from visualizer.playback.timeline import Algorithm, Stride, Timeline


class Run:
    def __init__(self, algorithms: Sequence[Algorithm], max_steps: int) -> None:
        self.timelines = [Timeline(algorithm, max_steps) for algorithm in algorithms]

    @property
    def ended(self) -> bool:
        return all(timeline.ended for timeline in self.timelines)

    @property
    def reach(self) -> int:
        """The last step that can be shown without recording more."""
        running = [timeline.recorded - 1 for timeline in self.timelines if not timeline.ended]
        return max(min(running), 0) if running else max(t.recorded for t in self.timelines)

    def record(self, until: float, deadline: float = inf) -> bool:
        """Record up to step `until` or until the clock passes `deadline`; say if it got there."""
        laggard_first = sorted(self.timelines, key=lambda timeline: timeline.recorded)
        done = [timeline.record(until, deadline) for timeline in laggard_first]
        return all(done)

    def stop_after(self, number: int, stride: Stride) -> int | None:
        """Where one `stride` forward lands, or None if more must be recorded to tell."""
        stops = [timeline.stop_after(number, stride) for timeline in self.timelines]
        ends = [t.recorded for t in self.timelines if t.ended and t.recorded > number]
        stop = min((stop for stop in stops + ends if stop is not None), default=None)
        if stop is None:
            return self.reach if self.ended else None
        return stop if stop <= self.reach else None

    def stop_before(self, number: int, stride: Stride) -> int:
        ends = [t.recorded for t in self.timelines if t.ended and t.recorded < number]
        return max(ends + [timeline.stop_before(number, stride) for timeline in self.timelines])
