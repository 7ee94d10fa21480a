"""Everything that a key does. The buttons, their tooltips and the help all come from this table."""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solvers.errors import SetupError
from visualizer.i18n import N_, _
from visualizer.playback.timeline import Stride
from visualizer.scenes import SCENES
from visualizer.setups.lines import read_step
from visualizer.setups.setup import END
from visualizer.window import clipboard, intake
from visualizer.window.desk import Desk
from visualizer.window.export_dialog import open_export_dialog
from visualizer.window.scenery import save_screenshot
from visualizer.window.widgets import Entry, Press


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]  # as `events.chord` spells them
    do: Callable[[Desk], object]
    repeats: bool = False  # while the key is held

    @property
    def shortcut(self) -> str:
        keys = ", ".join(self.keys)
        return keys.replace("Ctrl", "Cmd") if sys.platform == "darwin" else keys


def next_scene(desk: Desk, by: int) -> None:
    names = list(SCENES)
    desk.session.show_scene(names[(names.index(desk.session.setup.scene.name) + by) % len(names)])


def step_entry(desk: Desk) -> Entry:
    session = desk.session
    tip = f"{_(ACTIONS['go-to'].label)}  ({ACTIONS['go-to'].shortcut})"
    return Entry(
        "step", str(session.player.position), lambda text: session.seek(read_step(text)), tip
    )


def go_to(desk: Desk) -> None:
    desk.session.seek(desk.session.player.position)
    desk.shows_controls, desk.typing = True, step_entry(desk).focused()


def copy_line(desk: Desk) -> None:
    clipboard.copy(line := desk.session.here().spell())
    desk.say(_("Copied: {line}", line=line))


def add_slide(desk: Desk) -> None:
    number = desk.session.add_slide()
    desk.say(_("Added as slide {n}. Ctrl+S saves the lesson.", n=number))


def save_lesson(desk: Desk) -> None:
    if not desk.session.lesson.slides:
        raise SetupError("The lesson has no slides yet. Press A to add this frame.")
    desk.say(_("Saved {path}", path=desk.session.lesson.save(desk.folder).absolute()))


def toggle_controls(desk: Desk) -> None:
    desk.toggle("shows_controls")
    if not desk.shows_controls:
        desk.say(_("Press H to bring the controls back."))


def escape(desk: Desk) -> None:
    """Stop or close one thing, the nearest first."""
    session = desk.session
    if session.player.seeking:
        session.player.stop()
    elif desk.job:
        desk.cancel_job()
    elif desk.setting_up:
        desk.setting_up = False
    elif session.play:
        session.toggle_hand()
    elif desk.fullscreen:
        desk.fullscreen = False
    else:
        desk.shows_controls = True


def open_help(desk: Desk) -> None:
    from visualizer.window.help import HELP  # It lists this module's table.

    desk.open(HELP)


ACTIONS = {
    "play": Action(N_("Play or pause"), ("Space",), lambda d: d.session.toggle_playing()),
    "step": Action(
        N_("One step forward"), ("Right",), lambda d: d.session.forward(Stride.STEP), True
    ),
    "step-back": Action(
        N_("One step back"), ("Left",), lambda d: d.session.back(Stride.STEP), True
    ),
    "move": Action(
        N_("One move forward"), ("Shift+Right",), lambda d: d.session.forward(Stride.MOVE), True
    ),
    "move-back": Action(
        N_("One move back"), ("Shift+Left",), lambda d: d.session.back(Stride.MOVE), True
    ),
    "idea": Action(
        N_("Next idea, then next slide"), ("PageDown",), lambda d: d.session.forward(Stride.IDEA)
    ),
    "idea-back": Action(
        N_("Previous idea or slide"), ("PageUp",), lambda d: d.session.back(Stride.IDEA)
    ),
    "end-back": Action(N_("First step"), ("Home",), lambda d: d.session.seek(0)),
    "end": Action(N_("Last step"), ("End",), lambda d: d.session.seek(END)),
    "go-to": Action(N_("Go to a step"), ("G",), go_to),
    "plus": Action(N_("Faster"), ("+", "="), lambda d: d.session.change_speed(1)),
    "minus": Action(N_("Slower"), ("-",), lambda d: d.session.change_speed(-1)),
    "scene": Action(N_("Next scene; 1 to 6 choose one"), ("Tab",), partial(next_scene, by=1)),
    "set-up": Action(N_("Set up the board"), ("E",), lambda d: d.toggle("setting_up")),
    "undo": Action(N_("Undo"), ("Ctrl+Z",), lambda d: d.session.undo()),
    "predict": Action(N_("Predict"), ("P",), lambda d: d.session.toggle_predicting()),
    "hand": Action(N_("Try by hand"), ("T",), lambda d: d.session.toggle_hand()),
    "next-slide": Action(N_("Next slide"), ("]",), lambda d: d.session.turn_slide(1)),
    "previous-slide": Action(N_("Previous slide"), ("[",), lambda d: d.session.turn_slide(-1)),
    "add": Action(N_("Add this frame to the lesson"), ("A",), add_slide),
    "save": Action(N_("Save the lesson"), ("Ctrl+S",), save_lesson),
    "camera": Action(N_("Save a PNG"), ("S",), save_screenshot),
    "export": Action(N_("Export…"), ("Shift+S",), open_export_dialog),
    "copy": Action(N_("Copy the setup line"), ("Ctrl+C",), copy_line),
    "paste": Action(
        N_("Paste a setup line or a board"),
        ("Ctrl+V",),
        lambda d: intake.take_text(d, clipboard.paste()),
    ),
    "blank": Action(N_("Blank the screen"), ("B", "."), lambda d: d.toggle("blank")),
    "controls": Action(N_("Hide the controls"), ("H",), toggle_controls),
    "fullscreen": Action(N_("Full screen"), ("F11", "F5"), lambda d: d.toggle("fullscreen")),
    "help": Action(N_("Help"), ("F1", "?"), open_help),
    "escape": Action(N_("Close, stop or leave full screen"), ("Esc",), escape),
    "quit": Action(N_("Quit"), ("Ctrl+Q",), lambda d: setattr(d, "running", False)),
}


def show_scene(desk: Desk, name: str) -> None:
    desk.session.show_scene(name)


KEYS = {key: action for action in ACTIONS.values() for key in action.keys}
KEYS["Shift+Tab"] = Action("", (), partial(next_scene, by=-1))
KEYS |= {str(n): Action("", (), partial(show_scene, name=name)) for n, name in enumerate(SCENES, 1)}


def press_for(desk: Desk, name: str, enabled: bool = True, detail: str = "") -> Press:
    """The target of a button that does what a key does."""
    action = ACTIONS[name]
    label = (
        _("{action}: {detail}", action=_(action.label), detail=detail)
        if detail
        else _(action.label)
    )
    return Press(
        name, partial(action.do, desk) if enabled else None, f"{label}  ({action.shortcut})"
    )
