"""Rows of text as aligned lines, with the whole of the selected one below."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import regex
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QTextEdit,
    QWidget,
)

from workbench.data import arranging
from workbench.data.attributes import Attribute, Kind
from workbench.data.conditions import COMPARING
from workbench.data.example_set import ExampleSet
from workbench.data.export import guarded
from workbench.data.tokens import Whole
from workbench.gui.background import Background
from workbench.gui.language import grouped, later, tr, tr_count
from workbench.gui.views.cells import shown, widest_values
from workbench.gui.views.lines_model import HIT, WHOLE, LinesModel, Selection
from workbench.gui.views.lines_painting import SPACES, Aligned, char_format, is_right_to_left, qt_places
from workbench.gui.views.table import NEVER_CUT, Grid
from workbench.gui.views.view import TABLE_FORMATS, Host, export
from workbench.gui.widgets import Chooser, column, complain, framed, label, row, search_field, split, tool
from workbench.wording import utf16_length

_COLOURED = 900
"""Characters on each side of the hit that are coloured in the text below."""
_MOST_QUOTED, _LEAST_FOR_TEXT = 2000, 620
_NEIGHBOURS = {
    later("1st word left"): -1,
    later("2nd word left"): -2,
    later("3rd word left"): -3,
    later("1st word right"): 1,
    later("2nd word right"): 2,
    later("3rd word right"): 3,
}


def _neighbours(lines: Iterable[tuple[str, int, int]], rows: ExampleSet, distance: int) -> list[str]:
    from workbench.linguistics.corpus.preparing import language_codes
    from workbench.linguistics.language.words import neighbours

    return [neighbours(*line, distance, code) for line, code in zip(lines, language_codes(rows), strict=True)]


def _column(name: str, cells: list[object]) -> tuple[Attribute, list[Any]]:
    """Of cells as they are shown. If they are all numbers, they can be compared."""
    texts = [None if cell in (None, "") else str(cell) for cell in cells]
    if all(regex.fullmatch(r"-?\d+(\.\d+)?%?", text) for text in filter(None, set(texts))) and any(texts):
        return Attribute(name, Kind.REAL), [text and float(text.removesuffix("%")) for text in texts]
    return Attribute(name, Kind.NOMINAL), texts


class _LinesGrid(Grid):
    def __init__(self, model: LinesModel) -> None:
        super().__init__(model, tr("Lines"))
        self._model = model
        self.addAction(tr("Copy as a table"), super().copy).setShortcut("Ctrl+Shift+C")
        self.actions()[0].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.addAction(tr("Show its source"), self.open_current)

    def copy(self) -> None:
        """The sentence of each selected line, with its citation."""
        from workbench.linguistics.corpus.citing import quotations

        rows = self._model.rows[self.selected_places()[0]].tolist()
        if len(rows) > _MOST_QUOTED:
            complain(self, tr("At most {n} lines can be copied. Use Export for more.", n=grouped(_MOST_QUOTED)))
            return
        anchors = self._model.selection.anchors
        found = quotations(self._model.examples, rows, anchors)
        QApplication.clipboard().setText("\n".join(map(guarded, found)))


class LinesPanel(QWidget):
    def __init__(
        self,
        examples: ExampleSet,
        host: Host,
        order: str = later("corpus order"),
        extra: dict[str, Callable[[int], object]] | None = None,
        exported: Callable[[], Callable[[], ExampleSet]] | None = None,
        narrow: bool = False,
    ) -> None:
        """`extra` gives columns that stand first. `exported` gives a task that makes the table to export from.

        The order and the names of those columns are texts that `later` marks.
        """
        super().__init__()
        self.examples = examples
        self.model = LinesModel(self, examples, extra or {})
        self._selection = self.model.selection
        self._exported = exported or (lambda: lambda: ExampleSet(examples.table))
        self.total = len(examples)
        """How many lines the selection is chosen from."""
        self.searched: list[str] = []
        """Those of the extra columns that the filter looks into."""
        self.grid = _LinesGrid(self.model)
        self.count, self.problem = label("", "faint"), label("", "bad", wrap=True)
        self.problem.hide()
        self._background = Background(self, self._complain)
        self.search = search_field(tr("Filter the lines"), self._arrange)
        self.search.setMaximumWidth(220)
        own_orders = [order, *self.model.extra, HIT, *_NEIGHBOURS]
        self._orders = [*own_orders, *self.model.metadata]
        self.order = Chooser(tr("Sort the lines by"), [*map(tr, own_orders), *self.model.metadata], self._arrange)
        self.reverse = tool("swap-vertical", tr("Reverse the order"), self._arrange)
        self.reverse.setCheckable(True)
        self.context = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.citation = label("", "faint", wrap=True)
        self.context.setAccessibleName(tr("The whole of the selected line"))
        self.context.setMinimumHeight(44)
        self.citation.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.bar = row(spacing=4)
        saving = tool("export-variant", tr("Export these lines"), lambda: self._export(host))
        tools = row(
            self.bar, self.count, None, self.search, label(tr("Sort by"), "faint"), self.order, self.reverse, saving
        )
        below = framed(column(self.context, self.citation, spacing=2, grow=self.context))
        parts = split((self.grid, 300), (below, 90), upright=True)
        parts.setStretchFactor(1, 0)
        self.setLayout(column(tools, self.problem, parts, grow=parts, spacing=4))
        self.setFocusProxy(self.grid)

        self.grid.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.grid.setShowGrid(False)
        self.grid.verticalHeader().hide()
        header = self.grid.horizontalHeader()
        first = len(self.model.extra)
        delegate = Aligned(self.model)
        for place in range(len(self.model.names)):
            if first <= place < first + 3:
                self.grid.setItemDelegateForColumn(place, delegate)
            else:
                texts = [
                    self.model.heading(place),
                    *(shown(self.model.cell(n, place)) for n in range(0, len(examples), len(examples) // 24 + 1)),
                ]
                if is_whole := (name := self.model.names[place]) in NEVER_CUT and name in self.model.metadata:
                    texts += map(shown, widest_values(examples.attributes[name], examples.table[name]))
                widest = max(map(self.fontMetrics().horizontalAdvance, texts)) + 20
                header.resizeSection(place, min(widest, 280 if is_whole else 130))
        self._widths = {place: header.sectionSize(place) for place in range(first + 3, len(self.model.names))}
        for place in self._widths if narrow else ():
            self.grid.hideColumn(place)
        self._narrow = narrow
        for place in (first, first + 2):
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        header.sectionClicked.connect(self._sort_by_column)
        self.grid.selectionModel().currentRowChanged.connect(lambda: self.show_context())
        self._show(self._selection, self._selection.rows)
        self.grid.opened.connect(lambda line, _: host.show_source(examples, line))
        self.grid.clicked.connect(lambda index: host.show_source(examples, int(self.model.rows[index.row()]), True))

    def resizeEvent(self, event: object) -> None:
        """Attributes give way to the text, and the date last. The citation below still has them."""
        room = self.width() - _LEAST_FOR_TEXT
        for place in (
            () if self._narrow else sorted(self._widths, key=lambda place: self.model.names[place] not in NEVER_CUT)
        ):
            self.grid.setColumnHidden(place, self._widths[place] > room)
            room -= 0 if self._widths[place] > room else self._widths[place]

    def _complain(self, message: str) -> None:
        self._show(self._selection, self._selection.rows)
        self.problem.setText(message)
        self.problem.show()

    @property
    def current_row(self) -> int | None:
        place = self.grid.currentIndex().row()
        return int(self.model.rows[place]) if 0 <= place < len(self.model.rows) else None

    def selected_rows(self) -> list[int]:
        return [int(self.model.rows[place]) for place in self.grid.selected_places()[0]]

    def select(self, selection: Selection, current: int | None = None) -> None:
        """`current` is the row to go to."""
        self._selection = selection
        self._arrange(current)

    def amend(self, selection: Selection, is_queue: bool) -> None:
        """At once, after an answer on the selected lines. A queue shows its new first line.

        Any other list keeps its order, gets new lines at its end, and goes on to the line after the selected ones.
        """
        shown, before, self._selection = self.model.rows, self._selection.rows, selection
        is_arranged = self.search.text() or self.order.currentIndex() or self.reverse.isChecked()
        if is_queue and not is_arranged:
            self._background.cancel()
            self._show(selection, selection.rows)
            return
        stays, places = np.isin(shown, selection.rows), self.grid.selected_places()[0]
        new = [] if self.search.text() else [selection.rows[~np.isin(selection.rows, before)]]
        scrolled = self.grid.verticalScrollBar().value()
        self._show(selection, np.concatenate([shown[stays], *new]), int(stays[: max(places, default=-1) + 1].sum()))
        self.grid.verticalScrollBar().setValue(scrolled)
        self.grid.scrollTo(self.grid.currentIndex())

    def _export(self, host: Host) -> None:
        rows, make = self.model.rows, self._exported()
        export(self, host, "lines", TABLE_FORMATS, lambda: arranging.with_sides(make().take(rows)).exports())

    def _sort_by_column(self, place: int) -> None:
        part = place - len(self.model.extra)
        wanted = self._orders.index(
            ["1st word left", HIT, "1st word right"][part] if 0 <= part < 3 else self.model.names[place]
        )
        self.reverse.setChecked(wanted == self.order.currentIndex() and not self.reverse.isChecked())
        self.order.setCurrentIndex(wanted)
        self._arrange()

    def _arrange(self, current: int | None = None) -> None:
        examples, selection, texts, extra = self.examples, self._selection, self.model.texts, self.model.extra
        search, headings = self.search.text(), {"match": tr(HIT)} | {name: tr(name) for name in extra}
        searched = list(extra) if regex.search(COMPARING, search) else self.searched
        key = self._orders[self.order.currentIndex()] if self.order.currentIndex() else ""
        backwards = self.reverse.isChecked()

        def arrange() -> Whole:
            rows = selection.rows
            if search:
                columns = dict(_column(name, list(map(extra[name], range(len(examples))))) for name in searched)
                rows = rows[np.isin(rows, arranging.containing(examples.with_columns(columns), search, headings))]
            if not key:
                return rows[::-1] if backwards else rows
            if key in extra:
                return arranging.in_order(rows, list(map(extra[key], rows.tolist())), backwards)
            if key != HIT and key not in _NEIGHBOURS:
                return arranging.in_reading_order(rows, examples.table[key].take(rows), backwards)
            starts, ends = (bounds[rows].tolist() for bounds in selection.anchors or [np.zeros(len(examples), int)] * 2)
            lines = zip((text.as_py() or "" for text in texts.take(rows)), starts, ends, strict=True)
            if key == HIT:
                return arranging.in_order(rows, [text[start:end] for text, start, end in lines], backwards)
            words = _neighbours(lines, ExampleSet(examples.table).take(rows), _NEIGHBOURS[key])
            return arranging.in_order(rows, words, backwards)

        def show(rows: Whole) -> None:
            self._show(selection, rows, int(np.flatnonzero(rows == current).sum()))

        if search or key:
            self._background.do(arrange, show)
        else:  # At once, so that the next key acts on these lines.
            self._background.cancel()
            show(arrange())

    def _show(self, selection: Selection, rows: Whole, place: int = 0) -> None:
        self.problem.hide()
        self.model.selection = selection
        first = len(self.model.extra)
        self.model.set_rows(rows)
        for part in (first, first + 1):
            self.grid.setColumnHidden(part, selection.anchors is None)
        if selection.anchors:
            bold = self.font()
            bold.setBold(True)
            hits = (str(self.model.cell(int(line), first + 1)) for line in rows[:: max(len(rows) // 40, 1)])
            width = max((QFontMetrics(bold).horizontalAdvance(hit) for hit in hits), default=0)
            heading = self.fontMetrics().horizontalAdvance(tr(HIT)) + 16
            self.grid.setColumnWidth(first + 1, min(max(width + 8, heading, 46), 260))
        total = tr_count(self.total, "{n} line", "{n} lines")
        self.count.setText(
            total
            if len(rows) == self.total
            else tr_count(self.total, "{some} of {n} line", "{some} of {n} lines", some=grouped(len(rows)))
        )
        if len(rows):
            self.grid.go_to(min(place, len(rows) - 1))
        else:
            self.show_context()

    def show_context(self) -> None:
        self.context.clear()
        if (line := self.current_row) is None:
            self.context.setPlaceholderText(
                tr("No line fits.") if len(self.examples) else tr("There are no lines: nothing was found.")
            )
            self.citation.clear()
            return
        anchor, whole = self.model.anchor(line), self.model.text(line)
        start, end = max(anchor[0] - WHOLE, 0), anchor[1] + WHOLE
        text = whole[start:end].translate(SPACES)
        cursor = QTextCursor(self.context.document())
        block = cursor.blockFormat()
        block.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight
        )
        cursor.setBlockFormat(block)
        cursor.beginEditBlock()
        cursor.insertText(text + " …" if end < len(whole) else text, QTextCharFormat())
        for span in self.model.spans(line, max(anchor[0] - _COLOURED, 0), anchor[1] + _COLOURED):
            first, last = qt_places(span, text, start)
            cursor.setPosition(first)
            cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(char_format(span))
        cursor.endEditBlock()
        cursor.setPosition(utf16_length(text[: max(anchor[1] - start, 0)]))
        self.context.setTextCursor(cursor)
        facts = {name: shown(self.examples.table[name][line].as_py()) for name in self.model.metadata}
        cited = [facts[name] for name in ("author", "title", "date") if facts.get(name)]
        cited += [f"{name} {facts[name]}" for name in ("page", "id") if facts.get(name)]
        self.citation.setText(" · ".join(cited)[:220])
