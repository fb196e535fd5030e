"""Translates messages into the window's language. The command line stays in English."""

import gettext
import os
import re
from collections.abc import Sequence

from assets import ASSETS

TRANSLATED = sorted(folder.parent.name for folder in ASSETS.glob("locale/*/LC_MESSAGES"))
"""The code of each language that has a catalogue."""
LANGUAGES = ("en", *TRANSLATED)
LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""The environment variables that can name a language, in the order that gettext reads them."""
TRADITIONAL_CHINESE = re.compile("zh[-_](tw|hk|mo|hant)", re.IGNORECASE)
_language = "en"
_translation = gettext.NullTranslations()


def _(message: str) -> str:
    """The message in the language that is in use."""
    return _translation.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    """The translated singular or plural message, with the count in place of its {}."""
    return _translation.ngettext(one, many, count).format(format_number(count))


def N_(message: str) -> str:
    """Mark a constant for translation; `_` translates it when it is shown."""
    return message


def format_number(number: int) -> str:
    """A whole number, with the language's own mark between its thousands."""
    mark = _("1,000").strip("01")
    return f"{number:,}".replace(",", mark)


def catalogue(language: str) -> gettext.NullTranslations:
    """The translations for a language's code. For English or an unknown code, there are none."""
    if language not in TRANSLATED:
        return gettext.NullTranslations()
    return gettext.translation("gridfall", ASSETS / "locale", [language])


def native_name(language: str) -> str:
    """A language's name in that language, such as "Deutsch"."""
    # Each catalogue translates "English" as the name of its own language.
    return catalogue(language).gettext(N_("English"))


def use(language: str) -> None:
    """Make `_` and `ngettext` translate into that language from now on."""
    global _language, _translation
    _language = language
    _translation = catalogue(language)


def in_use() -> str:
    """The code of the language that `_` translates into."""
    return _language


def preferred_language(system_languages: Sequence[str]) -> str:
    """The code of the first language that the user prefers and the game has, or else "en".

    If the environment names any languages, they are used in place of `system_languages`. Those
    come from SDL, which ignores LC_ALL and ranks LANG higher than gettext does.
    """
    for name in _environment_languages() or system_languages:
        code = "zh_TW" if TRADITIONAL_CHINESE.match(name) else re.split("[-_.@]", name)[0].lower()
        if code in LANGUAGES:
            return code
    return "en"


def _environment_languages() -> list[str]:
    """The locale names in the first of `LANGUAGE_VARIABLES` that is set."""
    for variable in LANGUAGE_VARIABLES:
        if value := os.environ.get(variable):
            return value.split(":")
    return []
