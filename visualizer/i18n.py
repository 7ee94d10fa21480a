"""The language of on-screen text. Catalogues are the .po files under assets/locale."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from solvers.errors import SetupError

ASSETS = Path(__file__).parent / "assets"
LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}

language = ContextVar("language", default="en")


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    token = language.set(lang)
    try:
        yield
    finally:
        language.reset(token)


@cache
def catalogue(lang: str) -> gettext.NullTranslations:
    """All of a language's .po files as one. They are read as they are: nothing to compile."""
    if lang == "en":
        return gettext.NullTranslations()
    from babel.messages import Catalog, mofile, pofile

    merged = Catalog(lang.replace("-", "_"))
    for path in sorted((ASSETS / "locale" / lang).glob("*.po")):
        with path.open("rb") as file:
            for message in pofile.read_po(file):
                if message.id and message.id not in merged:
                    merged[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, merged)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def _(template: str, /, **values: object) -> str:
    """`template` in the current language, filled in with `values`."""
    text = catalogue(language.get()).gettext(template) if template else ""
    return text.format(**values) if values else text


def ngettext(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `_`, for a sentence that depends on the number `{n}`."""
    return catalogue(language.get()).ngettext(one, many, n).format(n=n, **values)


def N_(template: str) -> str:
    """Mark text that is defined now and translated when shown."""
    return template


def explain(error: SetupError) -> str:
    """The error's message in the current language."""
    values = {k: explain(v) if isinstance(v, SetupError) else v for k, v in error.values.items()}
    return _(error.template, **values)
