"""Turns text as it is stored into the characters to draw, from left to right."""

import unicodedata
from functools import lru_cache

LEFT_TO_RIGHT_MARK = "\u200e"
RIGHT_TO_LEFT_MARK = "\u200f"
RIGHT_TO_LEFT_CLASSES = ("R", "AL")
"""Unicode's bidirectional classes for the letters of Hebrew, Arabic and the like."""


@lru_cache(maxsize=1024)
def display_order(text: str) -> str:
    """The characters of one line in the order in which they are drawn, from left to right.

    Hebrew and Arabic are reversed, Arabic is joined, and invisible controls are left out.
    """
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text)
    if has_right_to_left(text):
        text = _joined_and_reordered(text)
    return "".join(character for character in text if not is_invisible(character))


def has_right_to_left(text: str) -> bool:
    """Whether any letter of the text is of a script that runs from the right."""
    return any(unicodedata.bidirectional(c) in RIGHT_TO_LEFT_CLASSES for c in text)


def is_right_to_left(text: str) -> bool:
    """Whether the line as a whole runs from the right. Its first letter decides."""
    for character in text:
        direction = unicodedata.bidirectional(character)
        if direction == "L":
            return False
        if direction in RIGHT_TO_LEFT_CLASSES:
            return True
    return False


def with_direction(line: str, right_to_left: bool) -> str:
    """The line, with a mark in front if it needs one to run in its paragraph's direction.

    Without the mark, the line's own first letter would decide.
    """
    if is_right_to_left(line) == right_to_left:
        return line
    mark = RIGHT_TO_LEFT_MARK if right_to_left else LEFT_TO_RIGHT_MARK
    return mark + line


def is_invisible(character: str) -> bool:
    """Whether the character only affects its neighbours, as a joiner or a direction mark does."""
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return is_selector or unicodedata.category(character) == "Cf"


def _joined_and_reordered(text: str) -> str:
    """The text with Arabic letters in their joined forms, and all in left-to-right order."""
    from arabic_reshaper import ArabicReshaper  # both are slow to import
    from bidi import get_display

    options = {
        "delete_harakat": False,
        "use_unshaped_instead_of_isolated": True,
        "ARABIC LIGATURE ALLAH": False,  # many Arabic fonts lack it
    }
    # A file's name can hold lone surrogates, which get_display refuses.
    text = text.encode("utf-8", "replace").decode("utf-8")
    return _with_vowel_marks_first(str(get_display(ArabicReshaper(options).reshape(text))))


def _with_vowel_marks_first(text: str) -> str:
    """Move vowel marks in front of right-to-left letters: fonts draw them from a letter's left."""
    clusters: list[str] = []
    for character in text:
        if unicodedata.category(character) == "Mn" and clusters and has_right_to_left(clusters[-1]):
            clusters[-1] = character + clusters[-1]
        else:
            clusters.append(character)
    return "".join(clusters)
