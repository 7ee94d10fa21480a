"""The account of a board, and the score that follows from it."""

from collections.abc import Mapping
from typing import NamedTuple

from solvers.go.board import BLACK, WHITE, Board
from solvers.go.problem import Owner, Problem
from solvers.go.rules import RULES, figure
from solvers.grid import Cell


class Pair(NamedTuple):
    black: int
    white: int


class Ledger(NamedTuple):
    """Stones, territory and neutral points make up the whole board."""

    stones: Pair
    territory: Pair
    neutral: int
    prisoners: Pair  # held by each side, dead stones included


class Score(NamedTuple):
    """As a string it is the result: `B+1.5`, `W+20` or `Draw`."""

    black: float
    white: float  # with komi, and any points for the handicap
    problem: Problem
    ledger: Ledger

    @property
    def margin(self) -> float:
        return round(abs(self.black - self.white), 2)

    @property
    def winner(self) -> Owner:
        if not self.margin:
            return BLACK if RULES[self.problem.rules].black_wins_ties else None
        return BLACK if self.black > self.white else WHITE

    def __str__(self) -> str:
        return f"{self.winner[0].upper()}+{figure(self.margin)}" if self.winner else "Draw"


def stones_on(board: Board) -> Pair:
    return Pair(len(board.points(BLACK)), len(board.points(WHITE)))


def tally(problem: Problem, stones: Pair, owners: Mapping[Cell, Owner]) -> Ledger:
    owned = list(owners.values())
    lifted = [problem.stones[stone] for stone in problem.dead]
    by_black, by_white = problem.prisoners
    return Ledger(
        stones,
        Pair(owned.count(BLACK), owned.count(WHITE)),
        owned.count(None),
        Pair(by_black + lifted.count(WHITE), by_white + lifted.count(BLACK)),
    )
