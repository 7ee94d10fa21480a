"""From pygame's events to the desk, and from the desk to a picture when it has changed."""

from pathlib import Path

import pygame
from pygame.event import Event

from visualizer.i18n import speaking
from visualizer.picture.geometry import Point
from visualizer.picture.shapes import Picture
from visualizer.stage.layout import canvas_for
from visualizer.window import intake
from visualizer.window.desk import Desk
from visualizer.window.keyboard import chord, press_key, type_text
from visualizer.window.pointer import Pointer
from visualizer.window.screen import TOOLTIP_DELAY, window_picture

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.05  # seconds
REDRAWING = pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED


class Controller:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.pointer = Pointer(desk)
        self.needs_painting = True
        self._picture: Picture | None = None
        self._mouse: Point | None = None  # in pixels
        self._held: tuple[str, float] | None = None  # a repeating key, and when it next fires

    @property
    def picture(self) -> Picture:
        if self._picture is None:
            self._picture = window_picture(self.desk)
        return self._picture

    @property
    def title(self) -> str:
        session = self.desk.session
        return f"boardstep - {session.setup.scene.name} - step {session.player.position}"

    def changed(self) -> None:
        self._picture, self.needs_painting = None, True

    def resize(self, size: tuple[int, int]) -> None:
        if (size := (max(size[0], 1), max(size[1], 1))) != self.desk.size:
            self.desk.size = size
            self.changed()

    def update(self, seconds: float) -> None:
        desk = self.desk
        with speaking(desk.session.style.lang), desk.reporting():
            tooltip_is_due = 0 < desk.hover_since + TOOLTIP_DELAY - desk.clock <= seconds
            if desk.update(seconds) or tooltip_is_due:
                self.changed()
            if self._held and desk.clock >= self._held[1]:
                self._key(self._held[0], REPEAT_INTERVAL)
                self.changed()

    def handle(self, event: Event) -> None:
        desk = self.desk
        if event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self._held = None
        elif event.type in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE) and not self.pointer.drag:
            self._mouse = event.pos if event.type == pygame.MOUSEMOTION else None
            self._hover()
        elif event.type in REDRAWING:
            self.needs_painting = True
        else:
            with speaking(desk.session.style.lang), desk.reporting():
                self._act(event)
            self.changed()

    def _act(self, event: Event) -> None:
        desk, pointer = self.desk, self.pointer
        if event.type == pygame.QUIT:
            desk.running = False
        elif event.type == pygame.KEYDOWN and (key := chord(event.key, event.mod)):
            desk.notice, pointer.drag = None, None
            self._key(key, REPEAT_DELAY)
        elif event.type == pygame.TEXTINPUT and desk.typing:
            type_text(desk.typing, event.text)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            shapes, typing = self.picture.shapes, desk.typing
            desk.notice, desk.blank, desk.typing = None, False, None
            pointer.press(shapes, self._on_stage(event.pos))
            if typing and desk.overlay and not typing.selected:
                typing.apply(typing.text)  # A dialog keeps what was typed when the mouse moves on.
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._mouse = event.pos
            pointer.release(self.picture.shapes, self._on_stage(event.pos))
            desk.hover_since = desk.clock
        elif event.type == pygame.MOUSEMOTION:
            self._mouse = event.pos
            pointer.move(self._on_stage(event.pos))
        elif event.type == pygame.MOUSEWHEEL and self._mouse:
            pointer.wheel(self.picture.shapes, self._on_stage(self._mouse), event.y)
        elif event.type == pygame.DROPFILE:
            desk.close()
            pointer.drag = None
            intake.take_file(desk, Path(event.file))
        elif event.type == pygame.DROPTEXT:
            desk.close()
            pointer.drag = None
            intake.take_text(desk, event.text)

    def _key(self, key: str, wait: float) -> None:
        self._held = None
        if press_key(self.desk, key, lambda: window_picture(self.desk).shapes):
            self._held = key, self.desk.clock + wait

    def _hover(self) -> None:
        if self.pointer.hover(self.picture.shapes, self._mouse and self._on_stage(self._mouse)):
            self.changed()

    def _on_stage(self, pixel: Point) -> Point:
        desk = self.desk
        scale = canvas_for(desk.size, desk.session.style.text_size).w / desk.size[0]
        return pixel[0] * scale, pixel[1] * scale
