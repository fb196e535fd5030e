"""Recognising a word that was meant as a game code, even if it is mistyped."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

CANDIDATE = re.compile(r"\w++(?:[-.×*]++\w++)*+")
"""A word, with all that hyphens, dots or times signs join to it: `mze1-9×9-A`."""
START = re.compile(r"(?P<mode>[^\W\d_]*)(?P<version>[0-9]{1,3}(?![0-9x×]))?")
"""The letters and digits that stand where a code has its mode and version: `mze1`."""
SIZE_OR_LEVEL = re.compile(r"[0-9][x×*][0-9]|l[a-z]{0,2}v[a-z]{0,3}-?[0-9]")
"""The middle of a size or of a level, however it is spelt: `9x9`, `9*9`, `level3` or `lvl-3`."""
PART_SEPARATOR = re.compile("[-_]+")
"""What stands between the parts of a code: a hyphen, or by mistake `_` or `--`."""
AFTER_MODE = r"[0-9]+-\S+"
"""A pattern for all that follows a code's mode, whether or not it is valid: `2-9x9-A`."""
LONGEST_CODE = 200
LEAST_LIKENESS = 0.6
"""How like a mode its misspelling must be, as difflib measures it."""


def codes_in(text: str, modes: Sequence[str]) -> list[str]:
    """The words of the text that look like codes."""
    return [word for word in CANDIDATE.findall(text) if looks_like_code(word, modes)]


def is_meant_as_code(cell: str, modes: Sequence[str]) -> bool:
    """Whether the whole cell starts as a code does, or looks like one. Opening it names a fault."""
    if re.fullmatch(any_mode_pattern(modes) + AFTER_MODE, cell, re.IGNORECASE):
        return True
    return looks_like_code(cell, modes)


def any_mode_pattern(modes: Sequence[str]) -> str:
    """A pattern, with no group, that matches any one of the modes."""
    return f"(?:{'|'.join(modes)})"


def looks_like_code(word: str, modes: Sequence[str]) -> bool:
    """Whether the word has three of a code's four parts. Titles such as `Week1-homework` do not.

    The parts are a mode, which may be misspelt; a rules version; a size or a level; and a seed.
    """
    if len(word) > LONGEST_CODE or not CANDIDATE.fullmatch(word):
        return False
    word = word.lower()
    start = START.match(word)
    assert start, "the pattern matches any text"
    has_version = start["version"] is not None
    has_size_or_level = SIZE_OR_LEVEL.search(word) is not None
    has_seed = len(PART_SEPARATOR.split(word)) >= 3
    parts_besides_mode = [has_version, has_size_or_level, has_seed].count(True)
    if parts_besides_mode == 2:
        return bool(get_close_matches(start["mode"], modes, cutoff=LEAST_LIKENESS))
    return parts_besides_mode == 3
