"""What the levels of every puzzle share: their numbers, their codes and their TOML files."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from assets import ASSETS
from game.core.code import Code
from game.core.errors import BadInput, quoted
from game.core.language import _

LONGEST_NAME = 18
"""The most characters in a level's name, which has to fit a ribbon."""
LONGEST_TIP = 70
"""The most characters in a level's tip, which has to fit Pip's bubble."""
LEVEL = re.compile("level([0-9]{1,6})")
"""The part of a code that names a level, such as `level7`. Its group is the number."""

T = TypeVar("T")


def level_names(count: int) -> list[str]:
    """The words `level1` and so on, which a code may not end in, since they are no seed."""
    return [f"level{number}" for number in range(1, count + 1)]


def level_number_in(code: Code) -> int | None:
    """The number of the level that a code names, or None if it has a size instead.

    Raises BadInput if a size or an option follows the level.
    """
    found = LEVEL.fullmatch(code.words[0])
    if not found:
        return None
    if len(code.words) > 1:
        message = _("a level takes no size or option, but has {}")
        raise BadInput(message.format(quoted(code.words[1])))
    return int(found[1])


def check_name_and_tip(data: Mapping[str, Any]) -> None:
    """Raise BadInput if a level file's name is empty or too long, or its tip is too long."""
    if not 0 < len(data["name"]) <= LONGEST_NAME:
        raise BadInput(f"'name' must have 1 to {LONGEST_NAME} characters")
    if len(data["tip"]) > LONGEST_TIP:
        raise BadInput(f"'tip' must have at most {LONGEST_TIP} characters")


def level_path(versioned_mode: str, number: int) -> Path:
    """The path of a level's file. Raises BadInput if there is no such level.

    Each rules version, such as `match1`, has a folder that holds any number of levels.
    """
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
    """Read a level's TOML file, and return what `parse` makes of its data.

    With `defaults` filled in, the file must have exactly the keys of `types`, each of its type.
    Any fault, in `parse` too, is raised as a BadInput that names the file.
    """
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
