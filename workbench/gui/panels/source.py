"""The whole document of a line, scrolled to its hit, with the other hits marked."""

import time
from collections.abc import Iterator
from itertools import pairwise
from textwrap import shorten

import regex
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.gui.background import Background
from workbench.gui.language import grouped, tr
from workbench.gui.theme import theme
from workbench.gui.widgets import column, label, row, tell, tool
from workbench.linguistics.corpus.citing import work_of
from workbench.linguistics.corpus.source_text import SourceText, source_text
from workbench.wording import utf16_length

_PIECE, _SECONDS_AT_ONCE, _LONGEST = 20_000, 0.015, 30_000_000
_LONG_PARAGRAPH = regex.compile(r"(?s)([^\n]{2500}[^\n]{0,1500}?[.!?]|[^\n]{4000}[^\n ]{0,500}) ")
"""Qt lays out a paragraph at once, so a long one is broken at a space."""
_NOT_FOR_QT = regex.compile(r"[\x00-\x08\x0b-\x1f\u2029\ufdd0\ufdd1]")


def _broken(text: str) -> str:
    """Of the same length."""
    paragraphs = (_NOT_FOR_QT.sub(" ", paragraph) for paragraph in text.split("\n"))
    return "\n".join(_LONG_PARAGRAPH.sub("\\1\n", one) if len(one) > 2500 else one for one in paragraphs)


class SourcePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.count = label("", "heading", wrap=True), label("", "faint")
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.text.setAccessibleName(tr("The source"))
        # A bar that came later would wrap the lines anew, and move the hit out of sight.
        self.text.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        steps = (
            tool("chevron-up", tr("The hit before"), lambda: self._step(-1)),
            tool("chevron-down", tr("The next hit"), lambda: self._step(1)),
            tool("close", tr("Close the source"), self.hide),
        )
        self.setLayout(column(row(self.title, self.count, *steps, grow=self.title, spacing=2), self.text, margin=4))
        self.setFocusProxy(self.text)
        self._background = Background(self, self.say)
        self._lines: ExampleSet | None = None
        self._source: SourceText | None = None
        self._line = 0
        self._places: dict[int, int] = {}
        """Where Qt has the borders of the hits."""
        self._pieces: Iterator[None] = iter(())
        self._filling = QTimer(self, interval=0)
        self._filling.timeout.connect(self._fill)

    @property
    def busy(self) -> bool:
        return self._filling.isActive()

    def say(self, message: str) -> None:
        self._filling.stop()
        self._source = None
        self.text.clear()
        self.text.setPlaceholderText(message)
        self.count.clear()

    def show_line(self, corpora: Iterator[ExampleSet], lines: ExampleSet, line: int) -> None:
        """`corpora` are loaded in the background, as far as they are needed."""
        self._background.cancel()
        if self._source and lines is self._lines and line in self._source.hits:
            self._go_to(line)
            return

        def find() -> SourceText:
            found = next(filter(None, (source_text(corpus, lines, line) for corpus in corpora)), None)
            if found is None:
                raise UserError("The process holds only this line, not the text that it came from.")
            if len(found.text) > _LONGEST:
                raise UserError(
                    "The document has more than {most:,} characters, which is too long to show.", most=_LONGEST
                )
            return SourceText(_broken(found.text), found.headings, found.hits)

        def show(found: SourceText) -> None:
            self._source, self._lines = found, lines
            self._pieces = self._inserted(found)
            self._filling.start()
            self._go_to(line)

        self.say(tr("Opening…"))
        self.title.setText(tr("The source"))
        self._background.do(find, show)

    def _inserted(self, source: SourceText) -> Iterator[None]:
        """Piece by piece, so that a novel does not stall the window."""
        plain, heading, hit = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        heading.setFontWeight(QFont.Weight.Bold)
        hit.setBackground(QColor(theme().marker))
        looks = [(stretch, heading) for stretch in source.headings] + [(one, hit) for one in source.hits.values()]
        starting = {start: (end, look) for (start, end), look in sorted(looks, key=lambda pair: pair[0])}
        cuts = {*range(0, len(source.text), _PIECE), len(source.text), *(cut for one, _ in looks for cut in one)}
        cursor, self._places = QTextCursor(self.text.document()), {0: 0}
        until, look = 0, plain
        for start, end in pairwise(sorted(cuts)):
            until, look = max((until, look), starting.get(start, (0, plain)), key=lambda pair: pair[0])
            cursor.insertText(piece := source.text[start:end], look if start < until else plain)
            self._places[end] = self._places[start] + utf16_length(piece)
            yield

    def _fill(self) -> None:
        began = time.perf_counter()
        for _ in self._pieces:
            if time.perf_counter() - began > _SECONDS_AT_ONCE:
                return
        self._filling.stop()
        self._go_to(self._line)

    def _in_order(self) -> list[int]:
        return sorted(self._source.hits, key=self._source.hits.__getitem__) if self._source else []

    def _step(self, by: int) -> None:
        if lines := self._in_order():
            self._go_to(lines[(lines.index(self._line) + by) % len(lines)])

    def _go_to(self, line: int) -> None:
        self._line = line
        if self._source is None or self._lines is None:
            return
        self.title.setText(shorten(work_of(self._lines, line), 120, placeholder=" …"))
        if self.busy:
            return
        start, end = (self._places[place] for place in self._source.hits[line])
        cursor = QTextCursor(self.text.document())
        cursor.setPosition(start)
        self.text.setTextCursor(cursor)
        self.text.centerCursor()
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        current = QTextEdit.ExtraSelection()
        current.cursor = cursor
        current.format.setBackground(QColor(theme().accent))
        current.format.setForeground(QColor(theme().paper))
        self.text.setExtraSelections([current])
        lines = self._in_order()
        tell(
            self.count,
            tr("line {place} of {count} here", place=grouped(lines.index(line) + 1), count=grouped(len(lines))),
        )
