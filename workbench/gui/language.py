"""The language of the window. Texts are written in English, and looked up in Qt's catalogues when they are shown.

`docs/translate.py` collects the literals that `tr`, `tr_count` and `later` are called with. What other code
says comes as a `Message`, for `translated`. Users' own text goes into a sentence as a value, and is never looked up.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from string import Formatter
from typing import Any

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from workbench.catalogues import CATALOGUES, ENGLISH
from workbench.errors import UserError
from workbench.wording import Message, Section

LANGUAGES = {ENGLISH: "English", "de": "Deutsch"}
"""By their codes, each under its own name."""
SETTING = "language"
"""In the window's settings: a code, or nothing to follow the system."""
_installed: list[QTranslator] = []
_suspended = ContextVar("suspended", default=False)


def look_up(section: Section, text: str, number: int = -1) -> str:
    """The translation of a text that is declared elsewhere, or the text itself if there is none."""
    return QCoreApplication.translate(section.value, text, None, number) if text and _is_translating() else text


def translated(text: str) -> str:
    """A message in the window's language. Plain text, which may be the user's own, stays as it is."""
    if not isinstance(text, Message):
        return text
    template = look_up(text.section, text.template)
    return _Filling().format(template, **text.values) if text.values else template


class _Filling(Formatter):
    """Fills a template with values in the window's language."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, UserError):
            value = value.message
        if isinstance(value, int | float):
            return regrouped(format(value, format_spec))
        if isinstance(value, str):
            value = translated(value)
        return format(value, format_spec)


def present_language() -> str:
    return _installed[0].language().partition("_")[0] if _is_translating() else ENGLISH


def _is_translating() -> bool:
    return bool(_installed) and not _suspended.get()


def tr(text: str, /, **values: object) -> str:
    """With `{name}` for each of the values. Messages and errors among them are translated too."""
    template = look_up(Section.WINDOW, text)
    return _Filling().format(template, **values) if values else template


def tr_count(number: int, one: str, many: str, /, **values: object) -> str:
    """The form that suits the number, which stands at `{n}`."""
    form = look_up(Section.WINDOW, many, number)
    if form == many and number == 1:
        form = one
    return _Filling().format(form, n=grouped(number), **values)


def later(text: str) -> str:
    """Marks a text for the catalogue that the program also uses as a key. Pass it to `tr` where it is shown."""
    return text


def grouped(number: int) -> str:
    return regrouped(f"{number:,}")


def regrouped(text: str) -> str:
    """`4,210` becomes `4 210` in German, where a comma would mean decimals. Decimals keep their point throughout."""
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "\N{NARROW NO-BREAK SPACE}", text) if _is_translating() else text


@contextmanager
def in_english() -> Iterator[None]:
    """For what is exported, which must not depend on the language."""
    before = _suspended.set(True)
    try:
        yield
    finally:
        _suspended.reset(before)


def wanted_language(settings: QSettings, of_system: Sequence[str] | None = None) -> str:
    """The one that the user chose, or else the first of the system's that there is."""
    tags = [str(settings.value(SETTING, "")), *(QLocale.system().uiLanguages() if of_system is None else of_system)]
    return next((code for tag in tags if (code := tag.partition("-")[0]) in LANGUAGES), ENGLISH)


def set_language(code: str) -> None:
    """For the widgets that are made from now on, Qt's own buttons and dialogs included."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if code == ENGLISH:
        return
    of_qt = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    for file in (CATALOGUES / f"{code}.qm", of_qt / f"qtbase_{code}.qm"):
        translator = QTranslator()
        if translator.load(str(file)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
