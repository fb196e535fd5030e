"""Gathers every message from the source and the levels, and compiles each catalogue."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import extract, mofile, pofile

from assets import ASSETS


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


def refresh(path: Path) -> None:
    with path.open("rb") as file:
        catalog = pofile.read_po(file, path.parts[-3])
    wanted = list(dict.fromkeys(messages()))
    for unused in {message.id for message in catalog if message.id} - set(wanted):
        catalog.delete(unused)
    for message in wanted:
        if not any((catalog.get(message) or catalog.add(message)).string or ()):
            print(f"untranslated in {catalog.locale}: {message}")
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=0, sort_output=True)
    with path.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalog)


if __name__ == "__main__":
    for catalogue in Path(__file__).parent.glob("*/LC_MESSAGES/gridfall.po"):
        refresh(catalogue)
