"""The boardstep program. Its interface is the command line; nothing here is a public API."""

import os
import sys

__all__: list[str] = []

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# pygame does without pkg_resources, which would double its time to import, and print a warning.
sys.modules.setdefault("pkg_resources", None)  # type: ignore[arg-type]
