"""Setups that users keep: lessons, and the line inside each exported picture."""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path

from solvers.errors import SetupError
from solvers.text import decode, plain
from visualizer.scenes import SCENES, scene_named
from visualizer.setups.files import MEGABYTE, read_file
from visualizer.setups.lines import Opener, files_in, no_files, read_line, read_title, read_words
from visualizer.setups.setup import Setup, Style, changes_from

FORMAT_VERSION = 1
STAMP_NAME = "boardstep"  # of a PNG's text chunk and an SVG's metadata element
PICTURES = ".png", ".svg"
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PICTURE_LIMIT = 100 * MEGABYTE
MOST_SLIDES = 1000


def open_file(path: Path, overrides: Sequence[str] = ()) -> list[Setup]:
    """The slides in a lesson, a picture or a scene's own kind of file, under further options."""
    is_picture = path.suffix.lower() in PICTURES
    data = read_file(path, PICTURE_LIMIT) if is_picture else read_file(path)
    if scene := scene_for(path):
        return read_words([scene, f"--input={path}", *overrides], lambda name: data)
    try:
        if is_picture:
            return read_stamp(data, overrides)
        if looks_like_board(text := decode(data)):
            raise SetupError("This is no lesson. For a board, name its scene: flip --input FILE")
        return read_lesson(text, files_in(path.parent), overrides)
    except SetupError as error:
        raise SetupError("{place}: {cause}", place=path, cause=error) from None


def scene_for(path: Path) -> str | None:
    """The scene whose own kind of file this is."""
    suffix = path.suffix.lower()
    if suffix in (*PICTURES, ".txt"):
        return None
    return next((name for name in SCENES if suffix in scene_named(name).suffixes), None)


def is_lesson_file(path: Path) -> bool:
    return path.suffix.lower() not in PICTURES and not scene_for(path)


def looks_like_lesson(text: str) -> bool:
    """Whether the first line that is no title is meant as a setup line, and no board or SGF."""
    lines = (line for line in plain(text[:50_000]).splitlines() if line.strip()[:1] not in "#")
    line = next(lines, "").lower()
    alone = line.strip() in SCENES and all(other.split()[0] in SCENES for other in lines)
    return alone or bool(re.match(r"[^(]*\w\s+--?[a-z]+\b(?<!-[bwxo])", line))


def looks_like_board(text: str) -> bool:
    return bool(re.fullmatch(r"[\s\d,;/+.-]*[bwxo+.-][\s\d,;/+.bwxo-]*", text[:200].lower()))


def read_lesson(text: str, opener: Opener = no_files, overrides: Sequence[str] = ()) -> list[Setup]:
    slides: list[Setup] = []
    title = ""
    for number, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        try:
            if plain(line[:1]) == "#":
                title = read_title(line[1:])
            elif line:
                for slide in read_line(line, opener, overrides):
                    slide.demos()  # An algorithm that refuses the board does so now, not in class.
                    slides.append(slide._replace(title=title or slide.title))
                title = ""
            require_room_for(len(slides))
        except SetupError as error:
            raise SetupError("Line {line}: {cause}", line=number, cause=error) from None
    if not slides:
        raise SetupError("There is no setup line here, such as: knight --size 8 --step 40")
    return slides


def require_room_for(slides: int) -> None:
    if slides > MOST_SLIDES:
        raise SetupError("A lesson may have {n:,} slides at most.", n=MOST_SLIDES)


def spell_lesson(slides: Sequence[Setup]) -> str:
    return "\n".join(
        (f"# {slide.title}\n" if slide.title else "") + slide._replace(title="").spell() + "\n"
        for slide in slides
    )


def stamp(setup: Setup, step: int, style: Style) -> str:
    """What a picture carries. A look that the line leaves out is the plain one, Style()."""
    line = setup._replace(step=step, style=changes_from(Style(), style)).spell()
    return json.dumps({"version": FORMAT_VERSION, "line": line})


def read_stamp(picture: bytes, overrides: Sequence[str] = ()) -> list[Setup]:
    text = next(stamps_in(picture), None)
    if text is None:
        raise SetupError(
            "This picture carries no setup line. Only a PNG or SVG as boardstep wrote it reopens."
        )
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"version": int(version)} if version > FORMAT_VERSION:
            raise SetupError("This picture is from a newer boardstep. Upgrade to open it.")
        case {"version": 1, "line": str(line)}:
            setups = read_line(line, no_files, overrides)
            return [setup._replace(style=setup.styled(Style())._asdict()) for setup in setups]
    raise SetupError("The setup line in this picture is damaged.")


def stamps_in(picture: bytes) -> Iterator[str]:
    """Found without decoding the picture, so that no picture can be slow to open."""
    if not picture.startswith(PNG_SIGNATURE):
        opening = f'<metadata id="{STAMP_NAME}">'.encode()
        if found := picture.partition(opening)[2].partition(b"<")[0]:
            yield unescape(found.decode(errors="replace"))
        return
    chunk = f"tEXt{STAMP_NAME}\0".encode()
    if (start := picture.find(chunk)) >= 0:
        end = start + 4 + int.from_bytes(picture[start - 4 : start])
        whole = zlib.crc32(picture[start:end]) == int.from_bytes(picture[end : end + 4])
        yield picture[start + len(chunk) : end].decode("latin-1") if whole else ""
