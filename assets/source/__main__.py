"""Remakes one set of assets, or lists the sets: `python -m assets.source [NAME [PART...]]`.

A set is a package here. Its docstring describes it, and its `make` module has `PARTS`, the names
of what can be remade alone, and `make(part)`, which writes the files of one of them. A set that is
rendered in Blender is run again in Blender's own environment.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from assets.source.blender.environment import has_blender, run_with_blender

SETS = (
    "illustrations",
    "backdrops",
    "pieces",
    "emblems",
    "charms",
    "bosses",
    "dioramas",
    "roads",
    "islands",
    "residents",
    "effects",
    "hero",
    "hats",
    "icon",
    "wordmark",
    "cards",
    "sounds",
    "music",
    "tables",
    "locale",
    "readme",
)
"""Each set comes after those whose files it reads."""
BLENDER_SETS = (
    "pieces",
    "emblems",
    "charms",
    "bosses",
    "dioramas",
    "roads",
    "islands",
    "residents",
    "hero",
    "hats",
    "icon",
    "cards",
)


def list_sets() -> None:
    print("Remake one of these sets with: python -m assets.source NAME [PART...]")
    for name in SETS:
        description = import_module(f"assets.source.{name}").__doc__
        print(f"  {name:<15}{description}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m assets.source", description="Remake one set of the game's assets."
    )
    parser.add_argument("name", nargs="?", metavar="NAME", help="a set (default: list them)")
    parser.add_argument(
        "prefixes", nargs="*", metavar="PART", help="a part's name, or its start (default: all)"
    )
    options = parser.parse_args(arguments)
    name = options.name
    prefixes = tuple(options.prefixes)
    if name is None:
        list_sets()
        return
    if name not in SETS:
        parser.error(f"there is no set named {name!r}; choose from {', '.join(SETS)}")

    if name in BLENDER_SETS and not has_blender():
        sys.exit(run_with_blender([name, *prefixes]))

    module = import_module(f"assets.source.{name}.make")
    for prefix in prefixes:
        if not any(part.startswith(prefix) for part in module.PARTS):
            choices = ", ".join(module.PARTS)
            parser.error(f"no part of {name} starts with {prefix!r}; choose from {choices}")
    for part in module.PARTS:
        if not prefixes or part.startswith(prefixes):
            print(f"Making {name} {part}", flush=True)
            module.make(part)


if __name__ == "__main__":
    main()
