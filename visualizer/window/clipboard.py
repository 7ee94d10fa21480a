"""Text on the system's clipboard. pygame and pygame-ce each have their own way to it."""

from typing import Any

import pygame

from solvers.errors import SetupError

scrap: Any = pygame.scrap
UTF_8 = "text/plain;charset=utf-8"


def copy(text: str) -> None:
    try:
        if hasattr(scrap, "put_text"):
            scrap.put_text(text)
        else:
            scrap.init()
            scrap.put(UTF_8, text.encode())
    except pygame.error as error:
        raise SetupError("The clipboard cannot be used: {why}", why=error) from None


def paste() -> str:
    try:
        if hasattr(scrap, "get_text"):
            return str(scrap.get_text())
        scrap.init()
        data: bytes = scrap.get(UTF_8) or scrap.get(pygame.SCRAP_TEXT) or b""
    except (pygame.error, UnicodeError) as error:
        raise SetupError("The clipboard cannot be used: {why}", why=error) from None
    # On Windows, pygame hands over the system's own UTF-16.
    wide = b"\0" in data.rstrip(b"\0")
    return data.decode("utf-16-le" if wide else "utf-8", errors="replace").rstrip("\0")
