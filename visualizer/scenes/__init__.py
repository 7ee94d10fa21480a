"""The registry. A scene is imported when it is first asked for, which keeps `solve` quick."""

from importlib import import_module
from typing import Any

from visualizer.scenes.contract import Scene

# In the order of the tabs. Each module has a `SCENE`.
SCENES = {
    "flip": "toggle.flip",
    "tromino": "tromino.scene",
    "knight": "knight.scene",
    "domino": "domino.scene",
    "fridge": "toggle.fridge",
    "go": "go.scene",
}


def scene_named(name: str) -> Scene[Any]:
    scene: Scene[Any] = import_module(f"{__name__}.{SCENES[name]}").SCENE
    return scene
