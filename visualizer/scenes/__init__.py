"""The registry. A scene is imported when it is first asked for, which keeps starting quick."""

from importlib import import_module
from typing import Any, NamedTuple

from visualizer.i18n import N_
from visualizer.scenes.contract import Scene


class Registered(NamedTuple):
    module: str  # which has a `SCENE`
    tab: str  # one word

    @property
    def package(self) -> str:
        return self.module.split(".")[0]


SCENES = {
    "flip": Registered("toggle.flip", N_("Flip")),
    "tromino": Registered("tromino.scene", N_("Tromino")),
    "knight": Registered("knight.scene", N_("Knight")),
    "domino": Registered("domino.scene", N_("Domino")),
    "fridge": Registered("toggle.fridge", N_("Fridge")),
    "go": Registered("go.scene", N_("Go")),
}


def scene_named(name: str) -> Scene[Any]:
    scene: Scene[Any] = import_module(f"{__name__}.{SCENES[name].module}").SCENE
    return scene
