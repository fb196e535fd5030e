"""Recognising a word that was meant as a game code, even if it is mistyped."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

CANDIDATE = re.compile(r"\w++(?:[-.×*]++\w++)*+")
LONGEST_CODE = 200
START = re.compile(r"([^\W\d_]*)([0-9]{1,3}(?![0-9x×]))?")
"""The letters and the digits that stand where a code has its mode and its rules version."""
SIZE_OR_LEVEL = re.compile(r"[0-9][x×*][0-9]|l[a-z]{0,2}v[a-z]{0,3}-?[0-9]")
LIKENESS = 0.6
"""How like a mode its misspelling must be, as difflib measures it."""


def codes_in(text: str, modes: Sequence[str]) -> list[str]:
    """The words of the text that look like codes."""
    return [word for word in CANDIDATE.findall(text) if looks_like_code(word, modes)]


def looks_like_code(word: str, modes: Sequence[str]) -> bool:
    """Whether the word has three of a code's four parts. Titles such as `Week1-homework` do not.

    The parts are a mode, which may be misspelt; a rules version; a size or a level; and a seed.
    """
    if len(word) > LONGEST_CODE or not CANDIDATE.fullmatch(word):
        return False
    word = word.lower()
    start = START.match(word)
    assert start, "the pattern matches any text"
    has_version = start[2] is not None
    has_size_or_level = SIZE_OR_LEVEL.search(word) is not None
    has_seed = len(re.split("[-_]+", word)) >= 3
    parts = sum((has_version, has_size_or_level, has_seed))
    if parts == 2:
        return bool(get_close_matches(start[1], modes, cutoff=LIKENESS))
    return parts == 3
