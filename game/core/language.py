"""The language that the window speaks: one catalogue each. The command line stays in English."""

import gettext
import os
from collections.abc import Sequence

from assets import ASSETS

_FOLDERS = sorted(path.name for path in (ASSETS / "locale").iterdir())
LOCALES = {name[:2]: name for name in _FOLDERS if name[:2].isalpha()}
LANGUAGES = ("en", *LOCALES)
_translation = gettext.NullTranslations()


def _(message: str) -> str:
    return _translation.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    """The right form of the message, with the count in place of its {}."""
    return _translation.ngettext(one, many, count).format(f"{count:,}")


def N_(message: str) -> str:
    """Mark a constant for translation; `_` translates it when it is shown."""
    return message


def catalogue(language: str) -> gettext.NullTranslations:
    if language not in LOCALES:
        return gettext.NullTranslations()
    return gettext.translation("gridfall", ASSETS / "locale", [LOCALES[language]])


def own_name(language: str) -> str:
    """Each catalogue translates "English" as the name of its own language."""
    return catalogue(language).gettext(N_("English"))


def use(language: str) -> None:
    global _translation
    _translation = catalogue(language)


def preferred(system_languages: Sequence[str]) -> str:
    """The environment comes first, in gettext's order: SDL ignores LC_ALL and ranks LANG high."""
    values = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    wishes = next((value.split(":") for value in values), list(system_languages))
    return next((wish[:2].lower() for wish in wishes if wish[:2].lower() in LANGUAGES), "en")
