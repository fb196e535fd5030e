"""The language that the window speaks. The command line stays in English."""

import gettext
import os
from collections.abc import Sequence

from assets import ASSETS

LANGUAGES = ("en", "zh")
_translation = gettext.NullTranslations()


def _(message: str) -> str:
    return _translation.gettext(message)


def later(message: str) -> str:
    """Mark a constant for translation; `_` translates it when it is shown."""
    return message


def use(language: str) -> None:
    global _translation
    _translation = gettext.NullTranslations()
    if language == "zh":
        _translation = gettext.translation("gridfall", ASSETS / "locale", ["zh_CN"])


def preferred(system_languages: Sequence[str]) -> str:
    """The environment comes first, in gettext's order: SDL ignores LC_ALL and ranks LANG high."""
    values = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    wishes = next((value.split(":") for value in values), list(system_languages))
    return next((wish[:2].lower() for wish in wishes if wish[:2].lower() in LANGUAGES), "en")
