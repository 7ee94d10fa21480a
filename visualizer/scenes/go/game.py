"""A position together with what is known of its game, and what had to be assumed."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from solvers.go.board import BLACK, EMPTY, WHITE
from solvers.go.ledger import Score
from solvers.go.problem import Problem
from solvers.go.rules import figure
from visualizer.i18n import N_, _

SIDES = {BLACK: N_("Black"), WHITE: N_("White")}
RULE_TITLES = {
    "chinese": N_("Chinese rules"),
    "japanese": N_("Japanese rules"),
    "aga": N_("AGA rules"),
    "ing": N_("Ing rules"),
    "nz": N_("New Zealand rules"),
}
ASSUMPTIONS = {
    "unfinished": N_("The game is unfinished, so this is no final score."),
    "collection": N_("This is the first game of a collection."),
    "odd-rules": N_("The rules that the record names are not known here."),
    "odd-komi": N_("The record's komi cannot be read."),
    "rules": N_("{rules} are assumed."),
    "no-komi": N_("A handicap game: no komi is assumed."),
    "komi-units": N_("The record's komi is read as {komi} points."),
    "star-points": N_("Handicap stones are assumed on the star points."),
}


@dataclass(frozen=True)
class Game(Problem):
    black: str = ""
    white: str = ""
    result: str = ""  # as recorded
    comment: str = ""  # the last one, cut to what a picture can show
    assumed: frozenset[str] = frozenset()
    # Only `solve` prints these, so a setup line need not carry them.
    comments: tuple[str, ...] = field(default=(), compare=False)

    @cached_property
    def has_smothered_group(self) -> bool:
        board = self.cleared
        return any(board[point] != EMPTY and board.is_smothered(point) for point in board)

    def assumptions(self) -> list[str]:
        values = {"rules": _(RULE_TITLES[self.rules]), "komi": figure(self.komi_points)}
        said = [_(text, **values) for name, text in ASSUMPTIONS.items() if name in self.assumed]
        if self.komi is None:
            said.append(_("Komi is the usual {komi}.", komi=values["komi"]))
        if not self.dead:
            said.append(_("All stones are taken as alive."))
        if self.rules == "ing" and self.handicap:
            said.append(_("Sources disagree on Ing handicaps: a point a stone is used."))
        if self.has_smothered_group:
            said.append(_("A group has no liberty, which cannot happen in play."))
        return said

    def players(self) -> str:
        if not (self.black or self.white):
            return ""
        return _(
            "Black: {black}. White: {white}.", black=self.black or "?", white=self.white or "?"
        )

    def contradicts(self, score: Score) -> bool:
        """Whether the recorded result is another than the count."""
        result = self.result.upper().replace(" ", "")
        if result in ("0", "DRAW", "JIGO"):
            return score.winner is not None
        if points := re.fullmatch(r"([BW]\+)([0-9]+(?:\.[0-9]+)?)", result):
            return points[1] + figure(float(points[2])) != str(score)
        return result not in ("", "?")
