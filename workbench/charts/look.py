"""The colours and the language in which a chart is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from workbench.catalogues import in_language
from workbench.charts.plot import Mark, colour_of
from workbench.charts.style import LANGUAGES, SEPARATORS, Style
from workbench.wording import Message

_LONGEST_LABEL, _LABELS_END = 32, 9
"""Long names often differ only at their end."""
_GREYS, _DARK_GREYS = ("#4d4d4d", "#a6a6a6", "#7a7a7a", "#d0d0d0"), ("#000000", "#555555")
_HATCHES, _DASHES = ("", "////", "...."), ("-", "--", ":", "-.")
_FOR_GREYS = {-1: "#e4e4e4", -2: "#8c8c8c"}


@dataclass(frozen=True)
class Look:
    """For paper and in English, by default."""

    ink: str = "#1f2933"
    paper: str = "#ffffff"
    dark: bool = False
    titles: bool = True
    translate: Callable[[str], str] = str
    """Gives a message in the reader's language, and any other text as it is."""
    style: Style = field(default_factory=Style)

    @classmethod
    def on_paper(cls, style: Style, translate: Callable[[str], str] = str) -> Self:
        wording = {" ".join(text.split()): other for text, other in style.wording}

        def worded(text: str) -> str:
            return wording.get(" ".join(text.split())) or translate(in_language(text, LANGUAGES[style.language]))

        return cls("#000000" if style.greyscale else cls.ink, translate=worded, style=style)

    @property
    def small(self) -> float:
        """The size of legends and notes."""
        return self.style.font_size * 8 / 9

    def colour(self, mark: Mark) -> str:
        """Of a line or a word."""
        number = mark.get("colour") or 0
        if not self.style.greyscale:
            return colour_of(number, self.dark)
        return _FOR_GREYS[-2] if number < 0 else _DARK_GREYS[number % len(_DARK_GREYS)]

    def dashes(self, mark: Mark) -> str:
        return _DASHES[(mark.get("colour") or 0) % len(_DASHES)] if self.style.greyscale else "-"

    def filling(self, marks: list[Mark]) -> dict[str, Any]:
        """Of the bars of a series. Few greys can be told apart, so further series are hatched."""
        numbers = [mark.get("colour") or 0 for mark in marks]
        if not self.style.greyscale:
            return {"color": list(map(self.colour, marks))}
        if "series" not in marks[0]:  # The colour only names the panel.
            numbers = [number if number < 0 else 2 for number in numbers]
        greys = [_FOR_GREYS.get(number) or _GREYS[number % len(_GREYS)] for number in numbers]
        hatch = _HATCHES[max(numbers[0], 0) // len(_GREYS) % len(_HATCHES)]
        return {"color": greys, "hatch": hatch, "edgecolor": self.paper}

    def label(self, text: str) -> str:
        """In one line that is short enough for a tick or a legend."""
        line = " ".join(self.translate(text).split())
        if len(line) <= _LONGEST_LABEL:
            return line
        return f"{line[: _LONGEST_LABEL - _LABELS_END - 1]}…{line[-_LABELS_END:]}"

    def number(self, value: float, form: str) -> str:
        """With the thousands separator of the reader's language."""
        written = self.translate(Message("{value:{form}}", value=value, form=form))
        is_decimal_mark = self.style.thousands == "comma" and self.style.language == "German"
        return written.replace(",", SEPARATORS["space" if is_decimal_mark else self.style.thousands])
