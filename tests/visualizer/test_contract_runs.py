"""What every scene owes, as to its runs."""

import ast
import hashlib
import json
import os
from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from solvers import SetupError
from solvers.steps import finish
from tests.visualizer.cases import (
    ALGORITHMS,
    EVERY_RUN,
    PRESETS,
    SCENE_NAMES,
    STEP_LIMIT,
    lines_for,
    recorded,
    setup_of,
)
from visualizer.cli.answers import step_json
from visualizer.picture.look import Look
from visualizer.playback.listing import listing_of
from visualizer.scenes import scene_named
from visualizer.scenes.parts import Stepper, Verdict
from visualizer.setups.setup import Style
from visualizer.stage.frame import picture_of, showing

PINS = Path(__file__).parent / "pins"


def printed(answer):
    return list(answer.lines or [answer.verdict.value])


def judge(setup, answer):
    import_module(f"tests.judges.{setup.scene.name}").judge(setup.problem, printed(answer))


@pytest.mark.parametrize("line", EVERY_RUN)
class TestEveryRun:
    def test_gives_the_same_steps_twice_and_stores_them_whole(self, line):
        setup, run = recorded(line)
        again = list(islice(setup.demos()[0].run(), STEP_LIMIT))
        assert [run.timelines[0].step(n + 1) for n in range(run.reach)] == again

    def test_seeking_equals_stepping(self, line):
        setup, run = recorded(line)
        fresh = setup.new_run()
        numbers = sorted({Random(i).randint(0, run.reach) for i in range(4)})
        stepped = {n: picture_of(setup, fresh, n, Style(), (1280, 720)) for n in numbers}
        run.timelines[0].moment(run.reach)
        for n in reversed(numbers):
            assert picture_of(setup, run, n, Style(), (1280, 720)) == stepped[n]

    def test_setup_line_round_trips(self, line):
        setup = setup_of(line)
        again = setup_of(setup.spell())
        assert (again.problem, again.algorithm) == (setup.problem, setup.algorithm)
        assert again.spell() == setup.spell()
        assert "--preset" not in setup.spell()

    def test_each_panel_can_be_hidden_in_a_stored_line(self, line):
        names = frozenset(panel.name for panel in setup_of(line).demos()[0].panels()) | {"code"}
        assert (
            setup_of(setup_of(line)._replace(style={"hide": names}).spell()).style["hide"] == names
        )

    def test_every_step_has_a_caption_and_a_line_of_code(self, line):
        _, run = recorded(line)
        for number in range(run.reach + 1):
            shown = showing(run.timelines[0], number, Look())
            assert 10 < len(shown.caption.text) <= 140, shown.caption.text
            assert "{" not in shown.caption.text
            assert number == 0 or shown.moment.line is not None

    def test_answer_passes_the_judge(self, line):
        setup, run = recorded(line)
        timeline, demo = run.timelines[0], setup.demos()[0]
        if timeline.unfinished or demo.verdict(timeline.result) is Verdict.STUCK:
            judge(setup, setup.scene.solve(setup.problem))
        else:
            assert demo.answer(timeline.result).verdict is demo.verdict(timeline.result)
            judge(setup, demo.answer(timeline.result))


@pytest.mark.parametrize("line", ALGORITHMS)
def test_displayed_listing_runs_and_gives_the_generators_answer(line):
    name, algorithm = line.split()[0], line.split()[-1]
    own = (line for line in lines_for(name) if line.endswith(f" {algorithm}"))
    setup = next(recorded(o)[0] for o in own if not recorded(o)[1].timelines[0].unfinished)
    demo = setup.demos()[0]
    lines = listing_of(demo.listing).lines
    assert max(map(len, lines)) <= 56
    tree = ast.parse("\n".join(lines))
    assert not any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(tree))
    namespace = {k: v for function in demo.listing for k, v in function.__globals__.items()}
    exec(compile(tree, "listing", "exec"), namespace)
    arguments = dict(demo.run().gi_frame.f_locals)
    result = namespace[demo.listing[0].__name__](**arguments)
    assert printed(demo.answer(result)) == printed(demo.answer(finish(setup.demos()[0].run())))


@pytest.mark.parametrize("line", PRESETS)
def test_preset_is_solved_rightly(line):
    setup = setup_of(line)
    judge(setup, setup.scene.solve(setup.problem))


@pytest.mark.parametrize("name", SCENE_NAMES)
def test_clicks_and_controls_lead_only_to_problems_that_can_be_spelled(name):
    scene, dice = scene_named(name), Random(1)
    setup = setup_of(name)
    seen = {setup.problem}
    for _ in range(150):
        changes = [
            lambda tool=tool, problem=setup.problem: scene.edit(problem, (0, 0), tool)
            for tool, _ in scene.tools
        ]
        for control in scene.controls(setup.problem):
            is_stepper = isinstance(control, Stepper)
            changes += (
                [control.less, control.more] if is_stepper else [c for _, c in control.options]
            )
        try:
            problem = dice.choice([change for change in changes if change])()
        except SetupError:
            continue
        setup = setup._replace(problem=problem, algorithm=scene.default_algorithm(problem))
        assert setup_of(setup.spell()).problem == problem
        assert not picture_of(setup, setup.new_run(), 3, Style(), (1280, 720)).clipped
        seen.add(problem)
    assert len(seen) > 1


def fingerprint(line):
    steps = islice(setup_of(line).demos()[0].run(), STEP_LIMIT)
    text = [step_json(number, step) for number, step in enumerate(steps, 1)]
    return f"{len(text)} {hashlib.sha256(''.join(text).encode()).hexdigest()[:16]}"


@pytest.mark.parametrize("name", SCENE_NAMES)
def test_released_step_sequences_never_change(name):
    """Stored lines name a step by its number. BOARDSTEP_PIN=1 adds pins; none is ever edited."""
    path = PINS / f"{name}.json"
    pins = json.loads(path.read_text("utf-8")) if path.exists() else {}
    lines = [setup_of(line)._replace(versus=None, step=None).spell() for line in lines_for(name)]
    if os.environ.get("BOARDSTEP_PIN"):
        pins = {line: fingerprint(line) for line in lines} | pins
        path.write_text(json.dumps(pins, indent=1, ensure_ascii=False) + "\n", "utf-8")
    assert set(lines) <= set(pins)
    assert {line: fingerprint(line) for line in pins} == pins
