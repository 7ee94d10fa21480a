"""Reading users' files, within a size limit and with errors in plain words."""

import sys
from pathlib import Path

from solvers.errors import SetupError

MEGABYTE = 1_000_000
INPUT_LIMIT = 5 * MEGABYTE


def read_file(path: Path, limit: int = INPUT_LIMIT) -> bytes:
    try:
        if not path.exists():
            raise SetupError("There is no file named {path}.", path=path)
        if path.is_dir():
            raise SetupError("{path} is a folder. Name a file in it.", path=path)
        with path.open("rb") as file:
            return within_limit(file.read(limit + 1), str(path), limit)
    except OSError as error:
        raise SetupError("Cannot read {path}: {why}.", path=path, why=error.strerror) from None


def read_pipe() -> bytes:
    data = sys.stdin.buffer.read(INPUT_LIMIT + 1) if sys.stdin else b""
    return within_limit(data, "--input", INPUT_LIMIT)


def within_limit(data: bytes, name: str, limit: int) -> bytes:
    if len(data) > limit:
        raise SetupError("{path} is over the limit of {mb} MB.", path=name, mb=limit // MEGABYTE)
    return data
