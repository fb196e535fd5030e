"""Gathers every message from the source and the levels, and compiles each catalogue."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import extract, mofile, pofile

from assets import ASSETS
from assets.source.locale import cldr

CATALOGUES = Path(__file__).parent
COMPILED = ASSETS / "locale"
PARTS = tuple(sorted(path.stem for path in CATALOGUES.glob("*.po")))


def messages() -> Iterator[str | tuple[str, ...]]:
    """A message with a plural is its two forms."""
    keywords = {"_": None, "N_": None, "ngettext": (1, 2)}
    for package in "game", "scenes":
        for path in sorted((ASSETS.parent / package).rglob("*.py")):
            for found in extract.extract_from_file("python", path, keywords):
                yield found[1] if isinstance(found[1], str) else tuple(map(str, found[1][:2]))
    for path in sorted((ASSETS / "levels").glob("*/*.toml")):
        level = tomllib.loads(path.read_text(encoding="utf-8"))
        yield from filter(None, (level["name"], level.get("tip")))


def make(locale: str) -> None:
    """Bring one catalogue up to date, print what it leaves untranslated, and compile it."""
    path = CATALOGUES / f"{locale}.po"
    with path.open("rb") as file:
        catalog = pofile.read_po(file, locale)
    wanted = list(dict.fromkeys(messages()))
    for unused in {message.id for message in catalog if message.id} - set(wanted):
        catalog.delete(unused)
    for english, translated in cldr.translations(locale).items():
        catalog.delete(english)
        catalog.add(english, translated, auto_comments=["From Babel's data."])
    for message in wanted:
        if not any((catalog.get(message) or catalog.add(message)).string or ()):
            print(f"untranslated in {catalog.locale}: {message}")
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=0, sort_output=True)
    folder = COMPILED / locale / "LC_MESSAGES"
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "gridfall.mo").open("wb") as file:
        mofile.write_mo(file, catalog)
