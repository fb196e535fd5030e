"""What the levels of every puzzle share: their numbers, their codes and their TOML files."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from assets import ASSETS
from game.core.code import Code
from game.core.errors import BadInput, quoted
from game.core.language import _

LONGEST_NAME, LONGEST_TIP = 18, 70
T = TypeVar("T")


def level_names(count: int) -> list[str]:
    """The words `level1` and so on, which a code may not end in, since they are no seed."""
    return [f"level{number}" for number in range(1, count + 1)]


def level_in(code: Code) -> int | None:
    """None if the code has a size instead."""
    if not (found := re.fullmatch("level([0-9]{1,6})", code.words[0])):
        return None
    if len(code.words) > 1:
        raise BadInput(
            _("a level takes no size or option, but has {}").format(quoted(code.words[1]))
        )
    return int(found[1])


def check_words(data: Mapping[str, Any]) -> None:
    """They have to fit a ribbon, and Pip's bubble."""
    if not 0 < len(data["name"]) <= LONGEST_NAME:
        raise BadInput(f"'name' must have 1 to {LONGEST_NAME} characters")
    if len(data["tip"]) > LONGEST_TIP:
        raise BadInput(f"'tip' must have at most {LONGEST_TIP} characters")


def level_path(versioned_mode: str, number: int) -> Path:
    """A level's file. Each rules version, such as `match1`, has a folder of as many as it likes."""
    folder = ASSETS / "levels" / versioned_mode
    path = folder / f"{number:02}.toml"
    if not path.exists():
        last = len(list(folder.glob("*.toml")))
        raise BadInput(_("there is no level {}; they run from 1 to {}").format(number, last))
    return path


def read_level_file(
    path: Path,
    types: Mapping[str, type],
    defaults: Mapping[str, object],
    parse: Callable[[dict[str, Any]], T],
) -> T:
    """`parse` is given exactly the keys of `types`. Any fault is raised with the file's name."""
    import tomllib  # only Journey pays for the import

    try:
        data = {**defaults, **tomllib.loads(path.read_text(encoding="utf-8"))}
        for key in sorted(data.keys() | types.keys()):
            if key not in types:
                raise BadInput(f"unknown key {key!r}")
            if type(data.get(key)) is not types[key]:
                raise BadInput(f"{key!r} is missing, or is not of type {types[key].__name__}")
        return parse(data)
    except (OSError, ValueError, BadInput) as error:
        raise BadInput(f"level file {path.name}: {error}") from None
