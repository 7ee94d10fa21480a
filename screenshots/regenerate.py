"""Redraw the gallery with the product's own export: python screenshots/regenerate.py"""

import shlex
import sys
from pathlib import Path

from visualizer.cli import main

GALLERY = {
    "tour.gif": "knight --size 5 --fps 1.5",
    "flip.png": "flip --step 1216",
    "tromino.png": "tromino --hole 2,5 --step 98",
    "knight.png": "knight --step 62",
    "domino.png": "domino --preset dead-ends --step 43",
    "fridge.png": "fridge --step 28 --lang zh-Hans",
    "go.png": "go --preset dead-group --step 40",
    "impossible.png": "domino --preset bottleneck --theme dark",
    "versus.png": "knight --preset warnsdorff-vs-backtrack --step 2000",
}

if __name__ == "__main__":
    for name, line in GALLERY.items():
        output = str(Path(__file__).parent / name)
        if status := main(["export", *shlex.split(line), "--resolution", "1280x720", "-o", output]):
            sys.exit(status)
