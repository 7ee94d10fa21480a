import io
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from visualizer.cli import main

os.environ["SDL_VIDEODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.judges", "tests.visualizer.inspection")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def boardstep(capsys, monkeypatch):
    """Run the command in this process: boardstep("solve flip", stdin=b"...")."""

    def run(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run
