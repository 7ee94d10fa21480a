"""Boards as people bring them: typed, pasted from a page, or saved by a spreadsheet.

A board is a tuple of rows, each a string of the puzzle's own symbols. Rows end at a line
break or a `/`, and cells may be set apart by spaces, tabs, commas or semicolons.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from solvers.errors import SetupError
from solvers.text import excerpt, plain

Board = tuple[str, ...]
SEPARATORS = " \t,;|\"'[]"
COUNT = re.compile(r"([0-9]{1,9})(?:\s*[x*\s,;]\s*([0-9]{1,9}))?")


class Row(NamedTuple):
    line: int
    cells: str  # empty for a blank line
    typed: str


def read_board(text: str, symbols: Mapping[str, str], side: int | None = None) -> Board:
    """The one board in `text`. See `read_boards`."""
    boards = read_boards(text, symbols, side)
    if len(boards) > 1:
        raise SetupError("There are {count} boards here. Give just one.", count=len(boards))
    return boards[0]


def read_boards(text: str, symbols: Mapping[str, str], side: int | None = None) -> list[Board]:
    """Every board in `text`, below an optional title and an optional count or size.

    `symbols` maps each lower-case character that may be typed to the one that it stands for.
    `side` is the puzzle's usual side, if it has one: boards that wide need no blank line between
    them, and fit on one line without slashes. Without it, a lone line is a single row.
    """
    table = str.maketrans({**dict.fromkeys(SEPARATORS), **symbols})
    lines = plain(text).lower().splitlines()
    rows = [Row(n, line.translate(table), line) for n, line in enumerate(lines, 1)]
    alphabet = "".join(sorted(set(symbols.values())))
    heading, rows = split_heading(rows, alphabet, side)
    shape = heading_shape(heading)
    boards: list[Board] = []
    for block in blocks(rows, alphabet, side):
        boards += boards_in(block, side, shape)
    if not boards:
        raise SetupError(
            "No board found. Write its rows with {symbols}, on separate lines or with / between.",
            symbols=" ".join(alphabet),
        )
    if heading and not agrees(heading, boards):
        raise SetupError(
            "Line {line} says '{text}', which is neither the number of boards below it ({count}) "
            "nor their size. Mend or remove that line.",
            line=heading.line,
            text=excerpt(heading.typed.strip()),
            count=len(boards),
        )
    return boards


def split_heading(rows: list[Row], alphabet: str, side: int | None) -> tuple[Row | None, list[Row]]:
    """The line with a count or size, if any, and the rows below it and any titles."""
    heading = None
    filled = [row for row in rows[:100] if row.cells]
    for row, below in pairwise(filled):
        if heading is None and is_count(row, below, alphabet, side):
            heading = row
        elif not is_title(row, below, alphabet):
            return heading, rows[row.line - 1 :]
    return heading, rows[filled[-1].line - 1 :] if filled else rows


def is_count(row: Row, below: Row, alphabet: str, side: int | None) -> bool:
    if not COUNT.fullmatch(row.typed.strip(SEPARATORS)):
        return False
    # `10` may also be a row of two cells, but only above another row like it.
    could_be_cells = not row.cells.strip(alphabet) and not re.search("[x*]", row.typed)
    same_style = not re.search(r"[^01\W]", below.typed) and len(row.cells) == len(below.cells)
    as_wide_as_usual = side is not None and len(row.cells) >= side - 1
    return not (could_be_cells and (same_style or as_wide_as_usual))


def is_title(row: Row, below: Row, alphabet: str) -> bool:
    """Words, rather than a row with a slip in it."""
    foreign = sum(char not in alphabet + "/" for char in row.cells)
    if len(row.cells) == len(below.cells) and row.cells.isascii():
        return foreign > max(1, len(row.cells) // 2)
    return 2 * foreign >= len(row.cells) and any(char.isalpha() for char in row.cells)


def heading_shape(heading: Row | None) -> tuple[int, int] | None:
    match = COUNT.fullmatch(heading.typed.strip(SEPARATORS)) if heading else None
    return (int(match[1]), int(match[2])) if match and match[2] else None


def agrees(heading: Row, boards: list[Board]) -> bool:
    shapes = {(len(board), len(board[0])) for board in boards}
    if shape := heading_shape(heading):
        return shapes == {shape}
    number = int(heading.typed.strip(SEPARATORS))
    return number == len(boards) or shapes == {(number, number)}


def blocks(rows: list[Row], alphabet: str, side: int | None) -> Iterator[list[Row]]:
    """Runs of rows with no blank line between. A board on one line is a run of its own."""
    block: list[Row] = []
    for row in rows:
        if row.cells.strip(alphabet) and row.cells.strip(alphabet + "/"):
            raise SetupError(
                "Line {line}: '{char}' in '{text}' is not a cell. Use only {symbols}.",
                line=row.line,
                char=excerpt(row.cells.strip(alphabet + "/")[0]),
                text=excerpt(row.typed.strip()),
                symbols=" ".join(alphabet),
            )
    if double_spaced(rows):
        rows = [row for row in rows if row.cells]
    for row in rows:
        parts = rows_on_line(row) if len(row.cells) != side or "/" in row.cells else None
        if row.cells and not parts:
            block.append(row)
            continue
        if block:
            yield block
            block = []
        if parts:
            yield [Row(row.line, part, "/") for part in parts]
    if block:
        yield block


def double_spaced(rows: list[Row]) -> bool:
    """Whether a blank line follows every row, as in text pasted from a web page."""
    return not any(a.cells and b.cells for a, b in pairwise(rows))


def rows_on_line(row: Row) -> list[str] | None:
    """The rows of a board written on one line, as `bw/wb` or `bww wbb`; else None."""
    if "/" in row.cells:
        return [part for part in row.cells.split("/") if part]
    groups = re.split(r"\]\s*,?\s*\[|;" if re.search(r"\].*\[|,.*;", row.typed) else ",", row.typed)
    if len(groups) == 1 or all(len(group.strip(SEPARATORS)) <= 1 for group in groups):
        groups = re.split(r"[\s,;|]+", row.typed)
    widths = [width for g in groups if (width := sum(char not in SEPARATORS for char in g))]
    if len(widths) < 2 or min(widths) < 2:
        return None
    return [row.cells[sum(widths[:i]) :][:width] for i, width in enumerate(widths[:1000])]


def boards_in(block: list[Row], side: int | None, shape: tuple[int, int] | None) -> list[Board]:
    first = block[0]
    width = len(first.cells)
    if len(block) > 2 and len(block[1].cells) == len(block[2].cells):
        width = len(block[1].cells)
    for number, row in enumerate(block, 1):
        if len(row.cells) != width:
            raise SetupError(
                "Line {line}: row {row}, '{text}', has {found} cells where the others have {width}.",
                line=row.line,
                row=number,
                text=excerpt(row.cells),
                found=len(row.cells),
                width=width,
            )
    cells = [row.cells for row in block]
    if first.typed == "/" or (shape == (len(cells), width)):
        return [tuple(cells)]
    if side and width == side * side and shape in (None, (side, side)):
        if len(cells) == width and shape is None:
            raise SetupError(
                "Line {line}: this could be one {big}x{big} board or {big} boards of "
                "{side}x{side}. Write {big}x{big} or {side}x{side} on a line above it.",
                line=first.line,
                big=width,
                side=side,
            )
        return unfolded(block, side)
    if side and len(cells) == 1 and isqrt(width) ** 2 == width and width > side:
        return unfolded(block, isqrt(width))
    height = shape[0] if shape else side if width == side else len(cells)
    if not height or len(cells) % height:
        raise SetupError(
            "Line {line}: this board stops after {found} of {height} rows. "
            "If that is its size, write it on one line with / between the rows.",
            line=block[-(len(cells) % (height or 1))].line,
            found=len(cells) % (height or 1),
            height=height,
        )
    return [tuple(cells[top : top + height]) for top in range(0, len(cells), height)]


def unfolded(block: list[Row], side: int) -> list[Board]:
    """A square board from each line."""
    return [tuple(row.cells[i : i + side] for i in range(0, side * side, side)) for row in block]
