from itertools import combinations, islice, product
from random import Random

import pytest

from solvers import SetupError
from solvers.knight import Problem, find_tour, is_tour
from solvers.knight.backtrack import search
from solvers.knight.cuts import smallest_cut
from solvers.knight.greedy import greedy
from solvers.knight.obstacles import obstacle
from solvers.knight.rotate import rotate
from solvers.knight.steps import Weigh
from solvers.knight.tour import Tour, fewest_exits, fewest_exits_outward, move_order
from solvers.steps import finish
from tests.judges.knight import has_tour, judge


def problems(rows, cols):
    starts = product(range(rows), range(cols))
    return [Problem(rows, cols, start, closed) for start in starts for closed in (False, True)]


def check(problem, path):
    number = {square: n for n, square in enumerate(path, 1)}
    rows, cols = range(problem.rows), range(problem.cols)
    judge(problem, [" ".join(str(number[r, c]) for c in cols) for r in rows])


def is_excluded(problem):
    """Schwenk's theorem for closed tours, and the known exceptions for open ones."""
    (m, n), (r, c) = (problem.rows, problem.cols), problem.start
    if m > n:
        m, n, r, c = n, m, c, r
    if problem.closed:
        return m * n % 2 == 1 or m in (1, 2, 4) or (m, n) in [(3, 4), (3, 6), (3, 8)]
    return (
        (m <= 2 and n > 1)
        or (m, n) in [(3, 3), (3, 5), (3, 6), (4, 4)]
        or m * n % 2 == (r + c) % 2 == 1
        or (m == 4 and r in (1, 2))
        or (n == 4 and c in (1, 2))
        or (m, n, r, c) in [(3, 7, 1, 3), (3, 8, 1, 2), (3, 8, 1, 5)]
    )


def check_exact_answer(problem):
    path = find_tour(problem)
    assert (path is None) == is_excluded(problem), problem
    if path:
        check(problem, path)


@pytest.mark.parametrize("rows", range(1, 11))
def test_every_start_up_to_10x10(rows):
    for cols in range(1, 11):
        for problem in problems(rows, cols):
            check_exact_answer(problem)


@pytest.mark.parametrize("narrowest", [3, 4, 5, 6, 7, 8, 30, 200])
def test_a_seeded_sample_up_to_200x200(narrowest):
    dice = Random(narrowest)
    for _ in range(16 if narrowest < 30 else 3):
        rows, cols = dice.sample([narrowest, dice.randint(narrowest, 200)], 2)
        start = dice.randrange(rows), dice.randrange(cols)
        check_exact_answer(Problem(rows, cols, start, closed=dice.random() < 0.5))


@pytest.mark.parametrize(
    "size",
    [(1, 1), (1, 5), (2, 6), (4, 3), (8, 3), (4, 4), (4, 5), (4, 6), (5, 5)]
    + [(3, n) for n in range(3, 10)],
)
def test_exclusions_are_what_exhaustive_search_finds(size):
    for problem in problems(*size):
        if size != (5, 5) or not problem.closed or problem.start == (0, 0):  # A loop has no start.
            assert (obstacle(problem) is None) == has_tour(*size, problem.start, problem.closed)


@pytest.mark.parametrize("size", [(3, 4), (3, 5), (6, 3), (3, 7), (4, 4)])
def test_a_cut_is_found_only_where_there_is_no_tour_and_no_jump_joins_its_pieces(size):
    for problem in problems(*size):
        cut = smallest_cut(problem)
        assert cut or size not in [(6, 3), (4, 4)]
        if cut:
            assert is_excluded(problem)
            assert len(cut.squares) + sum(map(len, cut.pieces)) == size[0] * size[1]
            for one, other in combinations(cut.pieces, 2):
                assert all((a - c) ** 2 + (b - d) ** 2 != 5 for a, b in one for c, d in other)


@pytest.mark.parametrize("rank", [move_order, fewest_exits, fewest_exits_outward])
def test_backtracking_gives_none_only_where_there_is_no_tour(rank):
    for problem in problems(3, 4) + problems(3, 7):
        path = finish(search(Tour(problem), rank))
        assert (path is None) == is_excluded(problem)
        if path:
            check(problem, path)


def test_on_8x8_greedy_sticks_only_from_5_4_and_warnsdorff_never():
    stuck = {}
    for start in product(range(8), repeat=2):
        problem = Problem(8, 8, start)
        check(problem, finish(search(Tour(problem), fewest_exits)))
        if len(path := finish(greedy(Tour(problem), fewest_exits))) < 64:
            stuck[start] = len(path)
    assert stuck == {(5, 4): 60}


def test_warnsdorff_passes_a_million_steps_on_7x7_from_4_4():
    steps = search(Tour(Problem(7, 7, (4, 4))), fewest_exits)
    assert next(islice(steps, 10**6, None), None) is not None


def test_move_order_and_both_tie_rules():
    def first_weighing(rank):
        steps = greedy(Tour(Problem(9, 9, (4, 3))), rank)
        return next(step for step in steps if isinstance(step, Weigh)).squares

    in_order = (2, 4), (3, 5), (5, 5), (6, 4), (6, 2), (5, 1), (3, 1), (2, 2)
    assert first_weighing(move_order) == in_order
    assert first_weighing(fewest_exits) == ((5, 1), (3, 1), *in_order[:5], (2, 2))
    assert first_weighing(fewest_exits_outward)[2:4] == ((6, 2), (2, 2))


@pytest.mark.parametrize("size", [(3, 10), (4, 7), (5, 6), (7, 7), (8, 8)])
def test_rotate_finds_every_tour_that_exists(size):
    for problem in problems(*size):
        if not is_excluded(problem):
            check(problem, finish(rotate(Tour(problem), fewest_exits_outward)))


def test_is_tour_tells_right_from_wrong():
    path = find_tour(Problem(5, 5))
    assert is_tour(Problem(5, 5), path)
    assert not is_tour(Problem(5, 5, closed=True), path)
    assert not is_tour(Problem(5, 5), path[:-1])
    assert not is_tour(Problem(5, 5), [path[0], *sorted(path[1:])])


@pytest.mark.parametrize("arguments", [(0, 8), (8, 201), (8, 8, (8, 0))])
def test_limits(arguments):
    with pytest.raises(SetupError):
        Problem(*arguments)
