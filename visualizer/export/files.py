"""Files are written whole or not at all: beside their place first, then moved into it."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from platformdirs import user_pictures_path

from visualizer.export import WriteError
from visualizer.i18n import _
from visualizer.setups.lines import is_special


@contextmanager
def staging(folder: Path, target: Path) -> Iterator[Path]:
    """A scratch folder inside `folder`, gone afterwards. A failure is reported as `target`'s."""
    scratch = folder / f".boardstep-{os.urandom(6).hex()}"
    try:
        scratch.mkdir()
        yield scratch
    except OSError as error:
        raise failure(target, error) from None
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def failure(target: Path, error: OSError) -> WriteError:
    causes: dict[int | None, str] = {
        errno.ENOSPC: _("the disk is full"),
        errno.EACCES: _("it is read-only, or open in another program"),
        errno.EROFS: _("the disk is read-only"),
        errno.ENOENT: _("its folder does not exist"),
        errno.EISDIR: _("a folder has that name"),
    }
    cause = causes.get(error.errno, error.strerror or str(error))
    return WriteError(
        _("Cannot write {path}: {cause}. No file was changed.", path=target, cause=cause)
    )


def require_replaceable(target: Path) -> None:
    if target.is_dir():
        raise OSError(errno.EISDIR, "")
    if is_special(target):
        raise OSError(errno.EINVAL, _("it is not an ordinary file"))
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "")


def commit(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A path to write to. It becomes `target` only if the block ends well."""
    real = Path(os.path.realpath(target))
    with staging(real.parent, target) as scratch:
        require_replaceable(real)
        draft = scratch / f"draft{target.suffix.lower()}"
        yield draft
        commit(draft, real)


def write_text(target: Path, text: str) -> None:
    with replacing(target) as draft:
        draft.write_text(text, encoding="utf-8")


def unused_path(folder: Path, stem: str, suffix: str, taken: Path | None = None) -> Path:
    """A new name in `folder` or, if that cannot be written, among the user's pictures."""
    for place in folder, user_pictures_path():
        try:
            place.mkdir(parents=True, exist_ok=True)
            with staging(place, place):
                names = (f"{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
                paths = (place / name for name in names)
                return next(path for path in paths if path != taken and not os.path.lexists(path))
        except OSError as error:
            refusal = failure(folder, error)
        except WriteError as error:
            refusal = error
    raise refusal
