"""Rows of text as the cells of a table of lines: what stands before, at and after each anchor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
import regex
from PySide6.QtWidgets import (
    QWidget,
)

from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.gui.language import later, tr
from workbench.gui.views.cells import plain_heading
from workbench.gui.views.table import RowsModel

_SIDE, WHOLE = 220, 6000
"""Characters on each side of the hit: in a line, and in the text below."""
LEFT, HIT, RIGHT = "left", later("hit"), "right"


@dataclass(frozen=True)
class Span:
    """A stretch of a row's text, and its look."""

    start: int
    end: int
    colour: str = ""
    bold: bool = False
    marked: bool = False


@dataclass(frozen=True, eq=False)
class Selection:
    """The rows to show, in their usual order, and for every row the stretch that it is aligned on."""

    rows: Whole
    anchors: tuple[Whole, Whole] | None = None
    spans: Callable[[int, int, int], Sequence[Span]] = field(default=lambda row, start, end: ())
    on_word: bool = False


class LinesModel(RowsModel):
    def __init__(self, parent: QWidget, examples: ExampleSet, extra: dict[str, Callable[[int], object]]) -> None:
        filled = [one for one in examples.attributes.values() if examples.table[one.name].null_count < len(examples)]
        usual = [name for name in ("date", "genre", "author", "title") if name in {one.name for one in filled}]
        others = [
            one.name
            for one in filled
            if one.kind is not Kind.TEXT and one.name not in ("match", "start", "end", "offset")
        ]
        others.sort(key=lambda name: name in ("id", "document", "language"))
        self.extra = extra
        self.examples = examples
        self.texts = examples.table[examples.texts[0].name]
        self.metadata = [name for name in dict.fromkeys(usual + others) if name not in extra]
        super().__init__(
            parent, np.arange(len(examples)), [*extra, LEFT, HIT, RIGHT, *self.metadata[: max(min(len(usual), 3), 2)]]
        )
        self.hits = examples.hits() if examples.is_concordance else None
        self.selection = Selection(self.rows, self.hits)
        self._texts: dict[int, str] = {}

    def text(self, row: int) -> str:
        if row not in self._texts:
            if len(self._texts) >= 300:
                self._texts = {}
            self._texts[row] = self.texts[row].as_py() or ""
        return self._texts[row]

    def anchor(self, row: int) -> tuple[int, int]:
        anchors = self.selection.anchors
        return (int(anchors[0][row]), int(anchors[1][row])) if anchors else (0, 0)

    def stretch(self, row: int, part: int) -> tuple[int, int]:
        """Of the text before, at or after the anchor, for part 0, 1 or 2."""
        start, end = self.anchor(row)
        return [(max(start - _SIDE, 0), start), (start, end), (end, end + _SIDE * (1 if end else 2))][part]

    def spans(self, row: int, start: int, end: int) -> list[Span]:
        hit = (
            [Span(int(self.hits[0][row]), int(self.hits[1][row]), bold=True), *self._collocate(row)]
            if self.hits
            else []
        )
        return [
            span for span in (*self.selection.spans(row, start, end), *hit) if span.start < end and span.end > start
        ]

    def _collocate(self, row: int) -> list[Span]:
        """The nearest token outside the hit that is spelt like the line's collocate."""
        if "collocate" not in self.examples or not (word := self.examples.table["collocate"][row].as_py()):
            return []
        start, end = self.anchor(row)
        found = regex.finditer(
            rf"(?<!\w){regex.escape(str(word))}(?!\w)", self.text(row), pos=max(start - WHOLE, 0), endpos=end + WHOLE
        )
        gaps = {max(start - one.end(), one.start() - end): one.span() for one in found}
        nearest = min((gap for gap in gaps if gap >= 0), default=None)
        return [] if nearest is None else [Span(*gaps[nearest], marked=True)]

    def cell(self, row: int, column: int) -> object:
        part = column - len(self.extra)
        if part < 0:
            return self.extra[self.names[column]](row)
        if part < 3:
            return self.text(row)[slice(*self.stretch(row, part))]
        return self.examples.table[self.names[column]][row].as_py()

    def heading(self, column: int) -> str:
        part = column - len(self.extra)
        if part < 0:
            return tr(self.names[column])
        if part == 0:
            return ""
        if part == 1:
            return tr("word") if self.selection.on_word else tr(HIT)
        if part == 2:
            return "" if self.selection.anchors else tr("text")
        return plain_heading(self.names[column])
