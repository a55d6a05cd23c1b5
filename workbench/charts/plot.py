"""What is drawn: data plus a kind. `drawing.draw` turns it into a picture, for the window and for files alike."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from workbench.charts.style import CM_IN_AN_INCH, Style
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.wording import Message, joined

Mark = dict[str, Any]
"""One row of a chart's data."""

# Dark enough for text, and at least 15 apart in CIELAB under each simulated kind of colour blindness.
COLOURS = ("#1f47c8", "#d27c00", "#15795a", "#a8318b", "#269fc5", "#791f29", "#8f78f0", "#997331", "#ea5d86", "#482c91")
_GREYS = {-1: "#aab2bb", -2: "#566270"}
MISSING = -1
"""The colour of what has no value."""
MOST_SPOTS = 3000
"""Of more points, none can be clicked."""
_KINDS = dict.fromkeys(["value", "x", "width", "low", "high"], Kind.REAL) | dict.fromkeys(
    ["colour", "lines", "topic", "row", "thin"], Kind.INTEGER
)
ALL_LINES, GROUPS = Message("All\nlines"), Message("Group (lines)")
WHISKERS = Message("Whiskers are 95% intervals.")
WITH_HABITS = Message("They allow for how much authors differ.")
BY_AUTHORS = Message("They go by authors, so a period with one author has none.")


def colour_of(number: int, on_dark: bool = False) -> str:
    """A pale grey for -1, a dark one for -2. On a dark ground, all are lighter."""
    colour = COLOURS[number % len(COLOURS)] if number >= 0 else _GREYS[number]
    if not on_dark:
        return colour
    return "#" + bytes(round(part + (255 - part) * 0.38) for part in bytes.fromhex(colour[1:])).hex()


def _messages_in(column: str, values: list[Any]) -> list[tuple[str, Message]]:
    """Not those that the column also has as plain text, which may be the user's own word."""
    messages = dict.fromkeys(value for value in values if isinstance(value, Message))
    if not messages:
        return []
    plain = {value for value in values if not isinstance(value, Message)}
    return [(column, message) for message in messages if message not in plain]


def _without(note: str, sentence: Message) -> str:
    """A note is `joined` from its sentences."""
    if note == sentence:
        return ""
    if sentence not in note or not isinstance(note, Message):
        return note
    return joined(" ", (_without(part, sentence) for part in note.values.values() if isinstance(part, str)))


@dataclass(frozen=True, eq=False)
class Plot:
    kind: str
    data: ExampleSet
    """One row a mark. Its `value` stands in a `panel`, at a `label` or an `x`, in a `series` with a `colour` number."""
    value_label: str = ""
    x_label: str = ""
    note: str = ""
    percent: bool = False
    """Whether values are shares, to be written as percentages."""
    from_zero: bool = False
    """Whether the scale of a line must start at 0."""
    logarithmic: bool = False
    """Whether both axes of a scatter or line chart are logarithmic."""
    date_length: int = field(default=0, kw_only=True)
    """If `x` stands for dates, the characters of the most precise one."""
    messages: tuple[tuple[str, Message], ...] = field(default=(), compare=False)
    """The program's own texts in `data`, each with its column. The table holds them as plain English."""
    style: Style = field(default_factory=Style)

    @classmethod
    def of(cls, kind: str, marks: Sequence[Mapping[str, Any]], **labels: Any) -> Self:
        names = dict.fromkeys(name for mark in marks for name in mark)
        kinds = {name: _KINDS.get(name, Kind.NOMINAL) for name in names}
        columns = {Attribute(name, kind): [mark.get(name) for mark in marks] for name, kind in kinds.items()}
        messages = [
            pair
            for attribute, values in columns.items()
            if attribute.kind is Kind.NOMINAL
            for pair in _messages_in(attribute.name, values)
        ]
        return cls(kind, ExampleSet.of(columns), messages=tuple(messages), **labels)

    def marks(self) -> list[Mark]:
        """As they were given to `of`, so with their messages."""
        marks: list[Mark] = self.data.table.to_pylist()
        for column in {column for column, _ in self.messages}:
            messages = {str(message): message for other, message in self.messages if other == column}
            for mark in marks:
                mark[column] = messages.get(mark[column], mark[column])
        return marks

    def _panel_sizes(self) -> list[int]:
        panels = self.data.strings("panel") if "panel" in self.data else [""] * len(self.data)
        return list(Counter(panels).values()) or [0]

    def grid(self) -> tuple[int, int]:
        """The rows and columns that its panels stand in."""
        panels = len(self._panel_sizes())
        columns = panels if panels <= 3 else min(math.ceil(math.sqrt(panels)), 3 if panels <= 12 else 5)
        return math.ceil(panels / columns), columns

    def without_whiskers(self) -> Self:
        if self.kind == "intervals":
            return self
        return replace(self, data=self.data.without(["low", "high"]), note=_without(self.note, WHISKERS))

    def inches(self) -> tuple[float, float]:
        """Its size on paper."""
        width, height = self._usual_inches()
        return self.style.width / CM_IN_AN_INCH or width, self.style.height / CM_IN_AN_INCH or height

    def _usual_inches(self) -> tuple[float, float]:
        rows, columns = self.grid()
        if self.kind == "heat" and len(self.data):
            down, across = (len(set(self.data.strings(name))) for name in ("label", "series"))
            return min(max(6.3, 2.2 + 0.16 * across), 20), min(max(4.5, 1.6 + 0.15 * down), 20)
        if self.kind in ("bars", "intervals"):
            height = min(1.1 + 0.19 * max(self._panel_sizes()), 40)
        elif self.kind == "ticks" and len(self.data):
            height = 1.1 + 0.17 * len(set(self.data.strings("label")))
        elif self.kind == "map" and columns == 1:
            height = 5.0
        else:
            height = 4.0 if rows == 1 else 2.6
        return max(6.3, 3.2 * columns), height * rows
