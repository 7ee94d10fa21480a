"""The stage as the window shows it: a run, a question about it, or a student's own game."""

from collections.abc import Iterable
from functools import partial

from visualizer.export.files import replacing, unused_path
from visualizer.export.frames import Frame
from visualizer.export.request import SMALLEST
from visualizer.i18n import _
from visualizer.picture.geometry import Box
from visualizer.picture.hits import boxes_of
from visualizer.picture.ink import Ink, Paint
from visualizer.picture.shapes import Rect, Shapes, Target
from visualizer.setups.stored import stamp
from visualizer.stage.frame import frame, hand_frame
from visualizer.stage.furniture import Caption, caption_bar
from visualizer.stage.layout import canvas_for
from visualizer.stage.typeset import finished
from visualizer.window.desk import Desk
from visualizer.window.widgets import Entry, Press, Slide, at_right, button, group


def stage_shapes(desk: Desk, box: Box, live: bool = True) -> Shapes:
    """Unless it is `live`, the stage is at rest and ignores the mouse."""
    session, style = desk.session, desk.session.style
    setup = session.setup._replace(title=session.title)
    hover = desk.hover if live and not isinstance(desk.hover, Press | Entry | Slide) else None
    look = setup.look._replace(hover=hover)
    if play := session.play:
        remark, cells = play.remark()
        look = look._replace(fraction=play.fraction if live else 1, proof=False)
        shapes = hand_frame(
            setup,
            play.hand,
            play.moves,
            look,
            box,
            lambda own, bar: caption_bar(remark or own, bar),
        )
        return (
            shapes
            + rings(shapes, cells, remark.tone[0] if remark else Ink.ACCENT)
            + rings(shapes, play.picks, Ink.PRIMARY)
        )

    player, prediction = session.player, session.prediction
    question = prediction.question if prediction else None
    said = prediction.caption() if prediction else None
    answers = group(
        (
            button(
                desk, Press(f"answer:{i}", partial(prediction.pick, target)), text, outlined=True
            )
            for i, (text, target) in enumerate(question.choices)
        )
        if prediction and question
        else (),
        gap=10,
    )

    def captioner(own: Caption, bar: Box) -> Shapes:
        return caption_bar(said or own, bar, answers.width) + at_right(answers, bar.inset(12, 0))

    if said:
        style = style._replace(hide=style.hide - {"caption"}, board_only=False)
    look = look._replace(fraction=player.fraction if live else 1, asking=question is not None)
    shapes = frame(setup, player.run, player.position, look, style, box, captioner)
    return shapes + rings(
        shapes, prediction.picks if prediction else (), Ink.PRIMARY if question else Ink.BAD
    )


def rings(shapes: Shapes, targets: Iterable[Target], paint: Paint) -> Shapes:
    """A ring round each target, on a paler one so that it shows on any ground."""
    boxes = [box for target in targets for box in boxes_of(shapes, target)]
    boxes = [Box.around(box.centre, max(box.w, 14), max(box.h, 14)) for box in boxes]
    return [
        ring
        for box in boxes
        for ring in (Rect(box.inset(-1), None, Ink.PAPER, 6, 7), Rect(box, None, paint, 4, 6))
    ]


def save_screenshot(desk: Desk) -> None:
    """What is shown, at the window's resolution and without the controls."""
    from visualizer.export.stills import save_png

    session, style = desk.session, desk.session.style
    size = max(desk.size[0], SMALLEST), max(desk.size[1], SMALLEST)
    canvas, step = canvas_for(size, style.text_size), session.player.position
    picture = finished(stage_shapes(desk, canvas, live=False), canvas, style.theme)
    path = unused_path(desk.folder, f"{session.setup.scene.name}-step-{step}", ".png")
    with replacing(path) as draft:
        save_png(Frame(picture, stamp(session.here(), step, style)), size, draft)
    desk.say(_("Saved {path}", path=path.absolute()))
