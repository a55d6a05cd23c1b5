"""Any example set as a table. Cells are fetched as they come into sight, so its size does not matter."""

import csv
import io
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import pyarrow.compute as pc
from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from workbench.data import arranging
from workbench.data.attributes import REGULAR, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.export import column_names, guarded
from workbench.data.tokens import Whole
from workbench.gui.background import Background
from workbench.gui.language import grouped, look_up, tr, tr_count, translated
from workbench.gui.theme import theme
from workbench.gui.views.cells import plain_heading, shown, widest_values, writer_for
from workbench.gui.views.view import TABLE_FORMATS, Host, export
from workbench.gui.widgets import column, complain, label, row, search_field, tell, tip, tool
from workbench.wording import Section

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
NO_INDEX = QModelIndex()
MOST_COPIED = 300_000
_NO_MODIFIERS = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier
NEVER_CUT = ("date", "author")
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
# Looking up a member of a Qt enum is slow, and `data` is called for every role of every visible cell.
DISPLAY, TOOL_TIP, ALIGNMENT, FOREGROUND = (
    role.value for role in (Role.DisplayRole, Role.ToolTipRole, Role.TextAlignmentRole, Role.ForegroundRole)
)


class RowsModel(QAbstractTableModel):
    """Some of a table's rows, in some order."""

    def __init__(self, parent: QWidget, rows: Whole, names: list[str]) -> None:
        super().__init__(parent)
        self.rows, self.names = rows, names

    def set_rows(self, rows: Whole) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def cell(self, row: int, column: int) -> object:
        raise NotImplementedError

    def heading(self, column: int) -> str:
        return self.names[column]

    def written(self, value: object, column: int) -> str:
        return shown(value)

    def about(self, column: int) -> str:
        """For the tool tip of its heading."""
        return ""

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else len(self.names)

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        if role not in (DISPLAY, TOOL_TIP, ALIGNMENT):
            return None
        value = self.cell(int(self.rows[index.row()]), index.column())
        if role == ALIGNMENT:
            return _RIGHT if isinstance(value, int | float) else None
        if role == DISPLAY:
            return self.written(value, index.column())
        return tip(tr("missing") if value is None else str(value))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        if role == TOOL_TIP and orientation == Qt.Orientation.Horizontal:
            return tip(self.about(section))
        if role != DISPLAY:
            return None
        return self.heading(section) if orientation == Qt.Orientation.Horizontal else str(self.rows[section] + 1)


class TableModel(RowsModel):
    def __init__(self, parent: QWidget, examples: ExampleSet) -> None:
        super().__init__(parent, np.arange(len(examples)), column_names(examples))
        self.examples = examples
        self._columns = examples.table.columns
        self.headings: dict[str, str] = {}
        """Where they are not the names."""
        self.missing = ""
        """What stands for no value in the first column."""
        self._writer = cache(lambda name: writer_for(examples.attributes[name], examples.table[name]))

    def cell(self, row: int, column: int) -> object:
        if column < len(self._columns):
            return self._columns[column][row].as_py()
        vectors, word = self.examples.vectors, column - len(self._columns)
        assert vectors is not None
        first, end = vectors.row_starts[row : row + 2]
        place = first + vectors.words[first:end].searchsorted(word)
        return vectors.weights[place].item() if place < end and vectors.words[place] == word else 0

    def written(self, value: object, column: int) -> str:
        if column >= len(self._columns):
            return f"{value:.3g}" if isinstance(value, float) and abs(value) < 100 else shown(value)
        if value is None or (value == "" and not column):
            return self.missing if not column else ""
        return self._writer(self.names[column])(value)

    def heading(self, column: int) -> str:
        name = self.names[column]
        return name if column >= len(self._columns) else self.headings.get(name) or plain_heading(name)

    def about(self, column: int) -> str:
        name = self.names[column]
        if column >= len(self._columns):
            return f"{name}: " + tr("word")
        attribute = self.examples.attributes[name]
        kind = look_up(Section.TERM, attribute.kind.value)
        if attribute.role not in (REGULAR, attribute.kind):
            kind += f" · {attribute.role}"
        return f"{name}: {kind}"


class _Bars(QStyledItemDelegate):
    """Behind the numbers of a column."""

    def __init__(self, model: TableModel, largest: float) -> None:
        super().__init__(model)
        self._model, self._largest = model, largest

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        row = int(self._model.rows[index.row()])
        if isinstance(value := self._model.cell(row, index.column()), int | float) and value > 0:
            colour = QColor(theme().faint if self._model.cell(row, 0) in (None, "") else theme().accent)
            colour.setAlpha(75)
            area = option.rect.adjusted(2, 3, -2, -3)
            area.setWidth(max(round(area.width() * value / self._largest), 1))
            painter.fillRect(area, colour)


class Grid(QTableView):
    """A table whose selection can be copied to a spreadsheet."""

    opened = Signal(int, int)
    """With the row of the table and the column, after a double click or Enter."""

    def __init__(self, model: RowsModel, name: str) -> None:
        super().__init__(wordWrap=False, alternatingRowColors=True, tabKeyNavigation=False)
        self.rows_model = model
        self.setAccessibleName(name)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setModel(model)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            # To paint itself, a header would otherwise ask about every cell of a selected column.
            header.setSelectionModel(QItemSelectionModel(model, header))
        self.horizontalHeader().sectionPressed.disconnect()
        self.horizontalHeader().sectionEntered.disconnect()
        self.doubleClicked.connect(self.open_current)

    def open_current(self) -> None:
        if (index := self.currentIndex()).isValid():
            self.opened.emit(int(self.rows_model.rows[index.row()]), index.column())

    def go_to(self, place: int) -> None:
        """Select this row alone, whatever keys are held."""
        index = self.rows_model.index(place, max(self.columnAt(0), 0))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def selected_places(self) -> tuple[list[int], list[int]]:
        """The rows and the columns, as they are shown, that the selection touches."""
        ranges = list(self.selectionModel().selection())  # type: ignore[call-overload]
        rows = {place for part in ranges for place in range(part.top(), part.bottom() + 1)}
        return sorted(rows), sorted({place for part in ranges for place in range(part.left(), part.right() + 1)})

    def copy(self) -> None:
        rows, columns = self.selected_places()
        model = self.rows_model
        if len(rows) * len(columns) > MOST_COPIED:
            complain(self, tr("At most {n} cells can be copied. Use Export for more.", n=grouped(MOST_COPIED)))
            return
        cells: list[list[object]] = [[model.cell(int(model.rows[place]), one) for one in columns] for place in rows]
        if len(columns) == len(model.names) > 1:
            cells.insert(0, list(model.names))
        text = io.StringIO()
        csv.writer(text, "excel-tab", lineterminator="\n").writerows(
            [guarded(cell) if isinstance(cell, str) else cell for cell in line] for line in cells
        )
        QApplication.clipboard().setText(text.getvalue().removesuffix("\n"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and event.modifiers() in _NO_MODIFIERS:
            self.open_current()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: Any) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Copy"), self.copy)
        menu.addActions(self.actions())
        menu.popup(event.globalPos())


class TablePanel(QWidget):
    def __init__(
        self, examples: ExampleSet, host: Host | None, what: str = "", typed: bool = True, name: str = ""
    ) -> None:
        """Without a host, it is the bare table. `what` names its exported file, and is the default of `name`."""
        super().__init__()
        self.examples = examples
        self.model = TableModel(self, examples)
        self.grid = Grid(self.model, name or translated(what) or tr("Table"))
        self.count = label(examples.describe() if typed else "", "faint", wrap=True)
        self.hint = label("", "faint")
        self.search = search_field(tr("Filter: any text, or a condition such as date < 1900"), self._arrange)
        self._background = Background(self, self._complain)
        header = self.grid.horizontalHeader()
        header.setDefaultSectionSize(96)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(lambda: self._arrange())
        for text, keys, order in (
            (tr("Sort upwards"), "Alt+Up", Qt.SortOrder.AscendingOrder),
            (tr("Sort downwards"), "Alt+Down", Qt.SortOrder.DescendingOrder),
        ):
            action = self.grid.addAction(text, QKeySequence(keys), self._sorter(order))
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._fit_columns()
        self.setLayout(column(self.grid))
        self.setFocusProxy(self.grid)
        if host:
            saving = tool("export-variant", tr("Export…"), lambda: self._export(host, what), with_text=True)
            self.search.setMinimumWidth(150)
            self.search.setMaximumWidth(380)
            tools = row(self.search, self.count, self.hint, saving, grow=self.count)
            tools.setStretch(0, 2)
            self.layout().insertLayout(0, tools)  # type: ignore[union-attr]

    def _complain(self, message: str) -> None:
        """What an earlier filter had left would pass for the answer to this one."""
        self.model.set_rows(np.arange(len(self.examples)))
        tell(self.count, message, "bad")

    def _fit_columns(self) -> None:
        examples, model = self.examples, self.model
        for place, (name, attribute) in enumerate(list(examples.attributes.items())[:40]):
            values = (model.written(value, place) for value in widest_values(attribute, examples.table[name]))
            widest = max(
                self.fontMetrics().horizontalAdvance(text[:90]) for text in [*model.heading(place).split("\n"), *values]
            )
            is_narrow = attribute.kind is not Kind.TEXT and len(examples.attributes) > 9 and name not in NEVER_CUT
            self.grid.horizontalHeader().resizeSection(place, min(widest + 34, 220 if is_narrow else 520))

    def draw_bars(self, name: str, width: int) -> None:
        place, largest = self.model.names.index(name), pc.max(self.examples.table[name]).as_py()
        self.grid.setItemDelegateForColumn(place, _Bars(self.model, largest or 1))
        self.grid.setColumnWidth(place, width)

    def item(self, row: int) -> dict[str, Any]:
        return dict(self.examples.table.slice(row, 1).to_pylist()[0])

    def lead_to_lines(self, host: Host, headings: dict[str, str]) -> None:
        self.model.headings, self.model.missing = headings, tr("(missing)")
        self.model.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self.model.names) - 1)
        self._fit_columns()
        if "hits" in self.examples and "per million" in self.examples:
            self.draw_bars("per million", 260)
        self.hint.setText(tr("Double-click a row for its lines."))
        self.grid.opened.connect(lambda row, place: host.show_evidence(self.item(row), self.model.names[place]))
        self.grid.addAction(tr("Show its lines"), self.grid.open_current)

    def resume(self, earlier: "TablePanel") -> None:
        """With the filter, the order and the place that the user had in an earlier state of this table."""
        header = earlier.grid.horizontalHeader()
        if earlier.model.names == self.model.names:
            self.grid.horizontalHeader().setSortIndicator(header.sortIndicatorSection(), header.sortIndicatorOrder())
        self.search.setText(earlier.search.text())
        self._arrange(earlier.grid.rowAt(0))

    def _sorter(self, order: Qt.SortOrder) -> Callable[[], None]:
        return lambda: self.grid.horizontalHeader().setSortIndicator(self.grid.currentIndex().column(), order)

    def _export(self, host: Host, what: str) -> None:
        examples, rows = self.examples, self.model.rows
        export(self, host, what, TABLE_FORMATS, lambda: examples.take(rows).exports())

    def _arrange(self, top: int = -1) -> None:
        examples, search, headings = self.examples, self.search.text(), self.model.headings
        header = self.grid.horizontalHeader()
        place = header.sortIndicatorSection()
        descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

        def arrange() -> Whole:
            rows = arranging.containing(examples, search, headings)
            word = place - len(examples.attributes)
            if place < 0:
                return rows
            values = examples.table[place].take(rows) if word < 0 else arranging.word_column(examples, word)[rows]
            return arranging.in_reading_order(rows, values, descending)

        def show(rows: Whole) -> None:
            self.model.set_rows(rows)
            self.grid.scrollTo(self.model.index(top, 0), QAbstractItemView.ScrollHint.PositionAtTop)
            found = tr_count(len(examples), "{some} of {n} row", "{some} of {n} rows", some=grouped(len(rows)))
            tell(self.count, found if search else examples.describe())

        self._background.do(arrange, show)
