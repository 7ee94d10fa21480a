"""Bring the .po files in line with the source: `python -m visualizer.assets.locale.update`.

Each scene's package has a catalogue of its own, with its solvers' errors and its lessons' titles.
The rest is in `core`.
"""

from collections import defaultdict
from pathlib import Path

from babel.messages import Catalog, extract, pofile

from visualizer.i18n import ASSETS, LANGUAGES
from visualizer.scenes import SCENES

ROOT = ASSETS.parent.parent
KEYWORDS = {"_": None, "N_": None, "SetupError": None, "ngettext": (1, 2)}

MessageId = str | tuple[str, ...]


def marked_text() -> dict[str, list[MessageId]]:
    """The text to translate, by catalogue."""
    packages = {name: registered.package for name, registered in SCENES.items()}
    found: dict[str, list[MessageId]] = defaultdict(list)
    for path in sorted([*ROOT.glob("visualizer/**/*.py"), *ROOT.glob("solvers/**/*.py")]):
        domain = next((p for p in path.relative_to(ROOT).parts if p in packages.values()), "core")
        found[domain] += [row[1] for row in extract.extract_from_file("python", path, KEYWORDS)]
    for path in sorted(ASSETS.glob("lessons/*.txt")):
        lines = path.read_text(encoding="utf-8").splitlines()
        found[packages[path.stem]] += [line[1:].strip() for line in lines if line.startswith("#")]
    core = set(found["core"])
    return {
        domain: [text for text in dict.fromkeys(texts) if domain == "core" or text not in core]
        for domain, texts in found.items()
    }


def updated(path: Path, lang: str, texts: list[MessageId]) -> Catalog:
    old = Catalog()
    if path.exists():
        with path.open("rb") as file:
            old = pofile.read_po(file)
    new = Catalog(lang.replace("-", "_"), fuzzy=False)
    for text in texts:
        known = old.get(text if isinstance(text, str) else text[0])
        new.add(text, known.string if known else None).flags.clear()
    return new


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        file.write(b"# Model-made translations. Corrections from teachers are welcome.\n")
        file.write(b'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n')
        file.write(b'"Plural-Forms: nplurals=1; plural=0;\\n"\n\n')
        pofile.write_po(file, catalogue, width=0, omit_header=True)


def main() -> None:
    for domain, texts in marked_text().items():
        for lang in LANGUAGES.keys() - {"en"}:
            path = ASSETS / "locale" / lang / f"{domain}.po"
            write(path, updated(path, lang, texts))


if __name__ == "__main__":
    main()
