"""Text is fitted here, once, so that every output at every resolution breaks it alike."""

import re
from collections.abc import Iterable
from functools import lru_cache

from visualizer.i18n import language
from visualizer.picture.geometry import Box
from visualizer.picture.shapes import LINE_HEIGHT, Clip, Label, Picture, Shape, Shapes, Text
from visualizer.render.fonts import CAP_HEIGHT, measure

SHARE_LEFT = {"left": 0, "centre": 0.5, "right": 1}

# A line may break at a space or beside a Chinese character, but neither before closing
# punctuation nor after opening punctuation.
CHINESE = "\u2e80-\u9fff\uff00-\uffef"
OPENING, CLOSING = "（「『《〈【“‘", "，。、；：！？）」』》〉】”’…"
UNBREAKABLE = re.compile(f"[{OPENING}]*(?:[{CHINESE}]|[^ {CHINESE}]+)[{CLOSING}]* *| +")


def width_of(text: str, size: float, face: str = "sans") -> float:
    return measure(text, face, language.get()) * size


def finished(shapes: Shapes, canvas: Box, theme: str) -> Picture:
    """The picture of `shapes`, with its text fitted in the current language."""
    clipped: list[str] = []
    lang = language.get()
    return Picture(canvas.w, canvas.h, fitted(shapes, lang, clipped), theme, lang, clipped)


def fitted(shapes: Iterable[Shape], lang: str, clipped: list[str]) -> Shapes:
    result = Shapes()
    for shape in shapes:
        if type(shape) is Text:
            labels, fits = set_text(shape, lang)
            if not fits and shape.overflow == "fault":
                clipped.append(shape.text)
            if fits or shape.overflow != "drop":
                result += labels
        elif type(shape) is Clip:
            result.append(Clip(shape.box, fitted(shape.shapes, lang, clipped)))
        else:
            result.append(shape)
    return result


@lru_cache(maxsize=8192)
def set_text(text: Text, lang: str) -> tuple[tuple[Label, ...], bool]:
    """The lines of `text` in their places, and whether all of it is there."""
    box, size, face = text.box, text.size, text.face
    room, leading = box.w / size + 1e-6, size * LINE_HEIGHT
    if text.wrap:
        lines = wrapped(text.text, room, face, lang)
        most, middle = int(box.h / leading + 0.2), box.y + leading / 2
    else:
        lines = [text.text]
        most, middle = int(box.h >= size * CAP_HEIGHT), box.y + box.h / 2
    fits = len(lines) <= most and all(measure(line, face, lang) <= room for line in lines)
    if not fits:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        lines = [shortened(line, room, face, lang) for line in lines[:most]]
    labels = []
    for number, line in enumerate(lines):
        x = box.x + (box.w - measure(line, face, lang) * size) * SHARE_LEFT[text.align]
        y = middle + number * leading + size * CAP_HEIGHT / 2
        labels.append(Label(line, x, y, size, text.ink, face))
    return tuple(label for label in labels if label.text), fits or not text.text


def wrapped(text: str, room: float, face: str, lang: str) -> list[str]:
    """`text` as lines of at most `room` type sizes. A word longer than that is cut anywhere."""
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in UNBREAKABLE.findall(paragraph):
            for piece in [word] if measure(word.rstrip(), face, lang) <= room else word:
                if line and used + measure(piece.rstrip(), face, lang) > room:
                    lines.append(line.rstrip())
                    line, used = "", 0.0
                line, used = line + piece, used + measure(piece, face, lang)
        lines.append(line.rstrip())
    return lines


def shortened(line: str, room: float, face: str, lang: str) -> str:
    if measure(line, face, lang) <= room:
        return line
    room -= measure("…", face, lang)
    for count, char in enumerate(line):
        room -= measure(char, face, lang)
        if room < 0:
            return line[:count].rstrip() + "…" if count else ""
    return line


def wrapped_height(text: str, width: float, size: float, face: str = "sans") -> float:
    return len(wrapped(text, width / size, face, language.get())) * size * LINE_HEIGHT
