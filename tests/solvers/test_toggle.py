from collections import Counter
from itertools import groupby
from random import Random

import pytest

from solvers import SetupError
from solvers.steps import finish
from solvers.toggle import Puzzle, fewest_presses, flip_game, is_solution, refrigerator
from solvers.toggle.bfs import bfs
from solvers.toggle.deepening import deepening
from solvers.toggle.elimination import elimination
from solvers.toggle.exact import fewest_to_make, obstacle
from solvers.toggle.parity import parity
from solvers.toggle.problem import Flip, Fridge
from solvers.toggle.steps import Discover, Expand, Revisit
from solvers.toggle.subsets import subsets
from tests.judges.flip import fewest_to
from tests.judges.toggles import distances, ones_of, played, plus, row_and_column

SAMPLE = "bwwb/bbwb/bwwb/bwww"
FLIPS, FRIDGES = (plus, 4, 4, (0, 65535)), (row_and_column, 4, 4, (0,))


def length(presses):
    return None if presses is None else len(presses)


def test_black_is_1_and_the_top_left_is_the_highest_bit():
    game, start = flip_game(SAMPLE)
    assert (start, game.masks[0, 0]) == (40344, 51200)


@pytest.mark.parametrize("algorithm", [bfs, subsets, deepening, elimination])
@pytest.mark.parametrize(
    ("board", "fewest"),
    [
        (SAMPLE, 4),
        ("bwbw/bbwb/bbww/wwww", 6),
        ("bwww/wwww/wwww/wwww", None),
        ("wwbb/wbbb/bbbb/bbbb", 1),
        ("bbbb/bbbb/bbbb/bbbb", 0),
    ],
)
def test_known_flip_boards(algorithm, board, fewest):
    assert length(finish(algorithm(*flip_game(board)))) == fewest


def test_every_flip_board():
    game, right, tally = Flip(4, 4), distances(*FLIPS), Counter()
    for start in range(2**16):
        puzzle = Puzzle(game, start)
        presses = fewest_presses(puzzle)
        assert length(presses) == right.get(start)
        assert (obstacle(puzzle) is None) == (start in right)
        assert presses is None or len(played(puzzle, presses, plus)) in (0, 16)
        tally[length(presses)] += 1
    assert [tally[n] for n in range(7)] == [2, 32, 228, 880, 1562, 1136, 256]


def test_every_refrigerator():
    game, right = Fridge(), distances(*FRIDGES)
    assert len(right) == 2**16
    for start in range(2**16):
        presses = fewest_presses(Puzzle(game, start))
        assert len(presses) == right[start]
        assert not played(Puzzle(game, start), presses, row_and_column)


@pytest.mark.parametrize(
    ("game", "rules", "algorithms"),
    [
        (Flip(4, 4), FLIPS, [bfs, subsets, deepening, elimination]),
        (Fridge(), FRIDGES, [parity, deepening, elimination]),
    ],
)
def test_the_algorithms_agree_on_a_seeded_sample(game, rules, algorithms):
    dice, right = Random(7), distances(*rules)
    for start in [*dice.sample(sorted(right), 10), *dice.sample(range(2**16), 2)]:
        for algorithm in algorithms:
            presses = finish(algorithm(game, start))
            assert length(presses) == right.get(start)
            assert presses is None or len(played(Puzzle(game, start), presses, rules[0])) % 16 == 0


def test_rectangles_agree_with_chasing_the_lights():
    dice = Random(1)
    for _ in range(120):
        game = Flip(dice.randint(1, 16), dice.randint(1, 9))
        scrambled = Puzzle(game, 0).after(dice.sample(game.cells, len(game.cells) // 2))
        puzzle = Puzzle(game, dice.choice([scrambled, dice.getrandbits(len(game.cells))]))
        counts = {fewest_to(puzzle, black) for black in (False, True)} - {None}
        assert length(fewest_presses(puzzle)) == min(counts, default=None)
        assert length(finish(elimination(*puzzle))) == min(counts, default=None)
        if not counts:
            marked = ones_of(Puzzle(game, obstacle(puzzle)))
            reaches = [plus(r, c, game.rows, game.cols) for r, c in game.cells]
            assert not any(len(reach & marked) % 2 for reach in [*reaches, marked])
            assert len(ones_of(puzzle) & marked) % 2


def test_all_black_to_all_white_is_oeis_a075464():
    games = [Flip(n, n) for n in range(1, 13)]
    counts = [fewest_to_make(game, game.all_ones).bit_count() for game in games]
    assert counts == [1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72]


def test_bfs_stops_as_soon_as_it_generates_a_goal():
    kinds = Counter(map(type, bfs(*flip_game(SAMPLE))))
    assert (kinds[Discover] + kinds[Revisit], kinds[Discover] + 1) == (2255, 742)


def test_bfs_goes_a_whole_layer_at_a_time():
    game, start = flip_game("bwww/wwww/wwww/wwww")
    depth = distances(plus, 4, 4, (start,))
    expanded = [step.state for step in bfs(game, start) if isinstance(step, Expand)]
    layers = [len(list(layer)) for _, layer in groupby(expanded, depth.get)]
    assert layers == [1, 16, 120, 560, 1387, 1440, 540, 32]


def test_known_refrigerators():
    sample = refrigerator("-+--/----/----/-+--")
    assert finish(parity(*sample)) == [(0, 0), (0, 2), (0, 3), (3, 0), (3, 2), (3, 3)]
    assert len(fewest_presses(refrigerator("----/--+-/----/----"))) == 7
    assert len(fewest_presses(refrigerator("+" * 16))) == 16


def test_is_solution_tells_right_from_wrong():
    puzzle = flip_game("wwbb/wbbb/bbbb/bbbb")
    assert is_solution(puzzle, [(0, 0)])
    assert not is_solution(puzzle, [(0, 1)])
    with pytest.raises(SetupError, match="off the board"):
        is_solution(puzzle, [(4, 0)])
