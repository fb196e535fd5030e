"""Gathers every message from the source and the levels, and compiles the translation."""

from collections.abc import Iterator
from pathlib import Path

from babel.messages import extract, mofile, pofile
from babel.messages.catalog import Catalog

from assets import ASSETS
from game.match.journey import LEVELS, load_level

CHINESE = Path(__file__).parent / "zh_CN" / "LC_MESSAGES" / "gridfall.po"


def messages() -> Iterator[str]:
    for package in "game", "scenes":
        for path in sorted((ASSETS.parent / package).rglob("*.py")):
            for found in extract.extract_from_file("python", path, {"_": None, "later": None}):
                yield str(found[1])
    for level in map(load_level, LEVELS):
        yield from filter(None, (level.name, level.tip))


def read_catalog() -> Catalog:
    with CHINESE.open("rb") as file:
        return pofile.read_po(file, "zh_CN")


def main() -> None:
    catalog = read_catalog()
    wanted = list(dict.fromkeys(messages()))
    for unused in {message.id for message in catalog if message.id} - set(wanted):
        catalog.delete(unused)
    for message in wanted:
        if not (catalog.get(message) or catalog.add(message)).string:
            print(f"untranslated: {message}")
    with CHINESE.open("wb") as file:
        pofile.write_po(file, catalog, width=0, sort_output=True)
    with CHINESE.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalog)


if __name__ == "__main__":
    main()
