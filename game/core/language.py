"""The language that the window speaks. The command line stays in English."""

import gettext

_translation = gettext.NullTranslations()


def _(message: str) -> str:
    return _translation.gettext(message)


def later(message: str) -> str:
    """Mark a constant for translation; `_` translates it when it is shown."""
    return message
