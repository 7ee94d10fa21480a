"""The rule sets, as far as they bear on the count."""

from typing import NamedTuple


class Rules(NamedTuple):
    counts_area: bool  # stones and territory; otherwise territory and prisoners
    komi: float  # the usual one
    free_stones: int | None  # White gets a point for each handicap stone beyond these; None: never
    black_wins_ties: bool = False


RULES = {
    "chinese": Rules(True, 7.5, 0),
    "japanese": Rules(False, 6.5, None),
    "aga": Rules(True, 7.5, 1),
    # Sources disagree on Ing's handicap compensation. This is a point for each stone.
    "ing": Rules(True, 8, 0, black_wins_ties=True),
    "nz": Rules(True, 7, None),
}
MOST_KOMI = 625  # points, either way
MOST_HANDICAP = 99
MOST_PRISONERS = 9999


def figure(points: float) -> str:
    """`7.5` or `20`, with no needless zeros."""
    return f"{points:z.2f}".rstrip("0").rstrip(".")
