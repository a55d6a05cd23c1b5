"""Rows of text as aligned lines, with the whole of the selected one below."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import regex
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QTextCharFormat, QTextCursor, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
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
from workbench.gui.theme import theme
from workbench.gui.views.cells import plain_heading, shown, widest_values
from workbench.gui.views.table import NEVER_CUT, Grid, Index, RowsModel
from workbench.gui.views.view import TABLE_FORMATS, Host, export
from workbench.gui.widgets import Chooser, column, complain, framed, label, row, search_field, split, tool
from workbench.wording import utf16_length

_SIDE, _COLOURED, _WHOLE = 220, 900, 6000
"""Characters on each side of the hit: in a line, coloured in the text below, and shown there."""
_MOST_QUOTED, _LEAST_FOR_TEXT = 2000, 620
_NEIGHBOURS = {
    later("1st word left"): -1,
    later("2nd word left"): -2,
    later("3rd word left"): -3,
    later("1st word right"): 1,
    later("2nd word right"): 2,
    later("3rd word right"): 3,
}
_SPACES = dict.fromkeys([*range(32), 0x85, 0x2028, 0x2029], " ")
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


def is_right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(char) for char in text[:200]]
    return directions.count("R") + directions.count("AL") > directions.count("L")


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
            rf"(?<!\w){regex.escape(str(word))}(?!\w)", self.text(row), pos=max(start - _WHOLE, 0), endpos=end + _WHOLE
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


def _format(span: Span) -> QTextCharFormat:
    return _look(span.colour, span.bold, theme().marker if span.marked else "")


@cache
def _look(colour: str, bold: bool, marker: str) -> QTextCharFormat:
    look = QTextCharFormat()
    if colour:
        look.setForeground(QColor(colour))
    if bold:
        look.setFontWeight(QFont.Weight.Bold)
    if marker:
        look.setBackground(QColor(marker))
    return look


def _places(span: Span, text: str, start: int) -> tuple[int, int]:
    """Where Qt counts the span to start and end in a text that begins at `start`."""
    return utf16_length(text[: max(span.start - start, 0)]), utf16_length(text[: span.end - start])


class _Aligned(QStyledItemDelegate):
    """Paints a line's three parts towards the hit. In right-to-left text, what comes before stands on the right."""

    def __init__(self, model: LinesModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = self._model
        line = int(model.rows[index.row()])
        side = index.column() - len(model.extra)
        mirrored = is_right_to_left(model.text(line))
        aligned = model.selection.anchors is not None
        part_shown = 2 - side if mirrored and aligned else side
        room = option.rect.width() // 4  # More characters than this cannot be seen.
        start, end = model.stretch(line, part_shown)
        start, end = (max(start, end - room), end) if part_shown == 0 else (start, min(end, start + room))
        text = model.text(line)[start:end].translate(_SPACES)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme().selection))
        layout = QTextLayout(text, option.font)
        settings = QTextOption()
        settings.setTextDirection(Qt.LayoutDirection.RightToLeft if mirrored else Qt.LayoutDirection.LeftToRight)
        settings.setWrapMode(QTextOption.WrapMode.NoWrap)
        settings.setFlags(QTextOption.Flag.IncludeTrailingSpaces)
        settings.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        layout.setTextOption(settings)
        formats = []
        for span in model.spans(line, start, end):
            part: Any = QTextLayout.FormatRange()
            part.start, last = _places(span, text, start)
            part.length, part.format = last - part.start, _format(span)
            formats.append(part)
        layout.setFormats(formats)
        layout.beginLayout()
        laid = layout.createLine()
        laid.setLineWidth(1e5)
        layout.endLayout()
        area = option.rect
        spare = area.width() - laid.naturalTextWidth()
        if aligned:
            shift = [spare, max(spare / 2, 0), 0][side]
        elif mirrored:
            shift = spare - 6
        else:
            shift = 6
        left_margin = 6 if side == 0 else 0
        right_margin = 10 if side == 2 and (aligned or not mirrored) else 0
        painter.save()
        painter.setClipRect(area.adjusted(left_margin, 0, -right_margin, 0))
        painter.setPen(QColor(theme().ink))
        layout.draw(painter, QPointF(area.left() + shift, area.top() + (area.height() - laid.height()) / 2))
        painter.restore()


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
        delegate = _Aligned(self.model)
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
        start, end = max(anchor[0] - _WHOLE, 0), anchor[1] + _WHOLE
        text = whole[start:end].translate(_SPACES)
        cursor = QTextCursor(self.context.document())
        block = cursor.blockFormat()
        block.setLayoutDirection(
            Qt.LayoutDirection.RightToLeft if is_right_to_left(text) else Qt.LayoutDirection.LeftToRight
        )
        cursor.setBlockFormat(block)
        cursor.beginEditBlock()
        cursor.insertText(text + " …" if end < len(whole) else text, QTextCharFormat())
        for span in self.model.spans(line, max(anchor[0] - _COLOURED, 0), anchor[1] + _COLOURED):
            first, last = _places(span, text, start)
            cursor.setPosition(first)
            cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(_format(span))
        cursor.endEditBlock()
        cursor.setPosition(utf16_length(text[: max(anchor[1] - start, 0)]))
        self.context.setTextCursor(cursor)
        facts = {name: shown(self.examples.table[name][line].as_py()) for name in self.model.metadata}
        cited = [facts[name] for name in ("author", "title", "date") if facts.get(name)]
        cited += [f"{name} {facts[name]}" for name in ("page", "id") if facts.get(name)]
        self.citation.setText(" · ".join(cited)[:220])
