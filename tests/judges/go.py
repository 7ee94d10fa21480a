"""Go by Tromp and Taylor's definition: a point is a side's if it reaches that colour only."""

import re

USUAL_KOMI = {"chinese": 7.5, "japanese": 6.5, "aga": 7.5, "ing": 8, "nz": 7}
LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"


def judge(problem, lines):
    if lines and not re.match("Black|White", lines[0]):
        assert lines == [result(problem)]
    else:
        assert [re.sub(r" (stones?|libert(y|ies))", "", line) for line in lines] == groups(problem)


def points_of(rows):
    return {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}


def beside(points):
    return {(r + dr, c + dc) for r, c in points for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]}


def spread(seeds, through):
    reached = set(seeds)
    while more := beside(reached) & through - reached:
        reached |= more
    return reached


def result(problem):
    points, rules = points_of(problem.board), problem.rules
    lifted = [points[point] for point in problem.dead]
    points |= dict.fromkeys(problem.dead, ".")
    black, white, empty = ({p for p in points if points[p] == symbol} for symbol in "XO.")
    near_black, near_white = spread(black, empty), spread(white, empty)
    worth = {p: (p in near_black) - (p in near_white) for p in empty}
    if rules == "japanese":
        worth |= {p: {"black": 1, "white": -1, None: 0}[owner] for p, owner in problem.marks}
        lead = problem.prisoners[0] - problem.prisoners[1] + lifted.count("O") - lifted.count("X")
    else:
        owed = {"aga": max(problem.handicap - 1, 0), "nz": 0}.get(rules, problem.handicap)
        lead = len(black) - len(white) - owed
    lead += sum(worth[p] for p in empty - problem.neutral)
    lead -= USUAL_KOMI[rules] if problem.komi is None else problem.komi
    if lead == 0:
        return "B+0" if rules == "ing" else "Draw"
    return f"{'B' if lead > 0 else 'W'}+{abs(lead):g}"


def groups(problem):
    points, lines = points_of(problem.board), []
    for name, symbol in ("Black", "X"), ("White", "O"):
        left = {p for p in points if points[p] == symbol}
        while left:
            r, c = min(left)
            group = spread([(r, c)], left)
            free = [p for p in beside(group) if points.get(p) == "."]
            lines.append(f"{name} {LETTERS[c]}{len(problem.board) - r}: {len(group)}, {len(free)}")
            left -= group
    return lines
