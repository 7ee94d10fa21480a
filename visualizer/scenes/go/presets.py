"""Positions that each make one point."""

from visualizer.i18n import N_
from visualizer.scenes.parts import Preset

CLEAN = """
....XO...
..X.XO.O.
...XXO...
XX..XOOOO
OXXXXXXOX
OOOOX.XXX
...OOX...
.O.OXX.X.
...OOX...
"""
CLEAN_PRISONERS = 5, 1
LEAK = CLEAN.replace("....XO...", ".....O...")  # without the stone on E9
DEAD_GROUP = """
.O.XXO...
OOX.XO.O.
.XXXXO.X.
XX..XOOOO
OXXXXXXOX
OOOOX.XXX
...OOX...
.O.OXX.X.
...OOX...
"""
SEKI = """
.O.X..XO.
OOOXXXXO.
XXXOOOOO.
..XXXO..O
.X..XO.O.
...XXOO..
..X.XXOO.
.....XXO.
.....XOO.
"""
RACE = """
.........
.........
..X...O..
.........
.........
.........
.XXXOOOO.
.XOOXXXO.
.........
"""
FULL_BOARD = """
.XXO..........OXX..
.XO.O..........OX..
.XO......O....OOX..
.XOO.O..OXOO.OOX...
.XOXOOOOOXO.OXXX...
..XXXXXXXXOOOX.X...
..XOXXOXOXXXOOX....
.XOOOXOOOXOXOOX....
..XO.O...OOXXX.....
..XO.O...OXX....X..
.X.XO..OOOXOXXX....
..XXOXOXXOOOOXO.X..
...XXOOXXOXXX.O....
XXXOO.OOXXX..O.X...
XOXO...XOOOX.......
XOOO....OOXX.O.X...
O.....O..OOXX.OOX..
.O.....OOXX.....X..
.......OOOXX.X.....
"""


def preset(name: str, title: str, rows: str, options: str) -> Preset:
    return Preset(name, title, f"--board {'/'.join(rows.split())} {options}")


PRESETS = (
    preset("clean", N_("A clean 9x9 ending"), CLEAN, "--rules chinese --prisoners 5,1"),
    preset("leak", N_("One gap turns a region neutral"), LEAK, "--rules chinese --prisoners 5,1"),
    preset(
        "dead-group",
        N_("One eye is not enough to live"),
        DEAD_GROUP,
        "--rules chinese --prisoners 5,0 --dead B9 --dead H7",
    ),
    preset(
        "seki",
        N_("Eyes in seki are not territory"),
        SEKI,
        "--rules japanese --seki A9 --seki E9",
    ),
    preset(
        "capturing-race",
        N_("A capturing race: 3 liberties against 2"),
        RACE,
        "--rules chinese --algorithm liberties",
    ),
    preset(
        "full-board",
        N_("19x19: Black needs 185"),
        FULL_BOARD,
        "--rules chinese --prisoners 0,1 --dead F8,P8,O6,H5,O4,P3",
    ),
)
