"""The form that compares a query with another, or between two periods."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, bounds_of, decimal_years, time_attribute
from workbench.errors import UserError
from workbench.gui.asking.questions import OfQuery
from workbench.gui.language import tr
from workbench.gui.widgets import ANY, button, column, label, row, tell
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.writing import do_overlap, typed_period
from workbench.process.questions import Question


def _halves_of(periods: Periods) -> tuple[str, str]:
    if periods.count < 2:
        return "", ""
    cut = max(int(np.median(periods.of_row[periods.of_row >= 0]) + 0.5), 1)
    bounds = [bounds_of(periods.label(period)) for period in range(periods.count)]
    first, second = (f"{own[0][0]} – {own[-1][1]}" for own in (bounds[:cut], bounds[cut:]))
    return first, second


def _halves(lines: ExampleSet) -> tuple[str, str]:
    """Two periods with about as many lines each, cut at a decade where that is possible."""
    dates = time_attribute(lines)
    years = np.floor(decimal_years(lines, dates)) if dates else np.zeros(0)
    if not dates or not len(years := years[years > 99]):
        return "", ""
    if years.max() - years.min() < 2:
        return _halves_of(Periods.of(lines, dates))
    first, middle, last = int(years.min()), int(np.median(years)), int(years.max())
    cut = round(middle, -1) if first < round(middle, -1) <= last else max(middle, first + 1)
    return f"{first}–{cut - 1}", f"{cut}–{last}"


def _field(name: str, text: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=name)
    field.setAccessibleName(name)
    return field


class ComparePopup(QFrame):
    asked = Signal(ANY)

    def __init__(self, parent: QWidget, lines: ExampleSet, of: Callable[[], OfQuery]) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "card")
        self._of, halves = of, _halves(lines)
        self.other = _field(tr("Another word or query"))
        self.periods = [_field(tr("First period"), halves[0]), _field(tr("Second period"), halves[1])]
        self.problem = label("", "bad", wrap=True)
        over_time = button(tr("Over time"), lambda: self._ask(lambda: of().over_time(self._other())))
        beside = button(tr("Collocates"), lambda: self._ask(lambda: of().collocates_beside(self._other())))
        in_periods = button(tr("Collocates of both"), lambda: self._ask(self._in_periods))
        is_dated = time_attribute(lines) is not None
        for widget in (over_time, in_periods, *self.periods):
            widget.setEnabled(is_dated)
        self.other.returnPressed.connect((over_time if is_dated else beside).click)
        for field in self.periods:
            field.returnPressed.connect(in_periods.click)
        self.other.setMinimumWidth(220)
        self.setLayout(
            column(
                label(tr("With another word"), "heading"),
                row(self.other, over_time, beside),
                label(tr("Between two periods"), "heading"),
                row(*self.periods, in_periods),
                self.problem,
                margin=12,
            )
        )

    def open_below(self, widget: QWidget) -> None:
        self.adjustSize()
        corner, window = widget.mapToGlobal(QPoint(0, widget.height())), widget.window().geometry()
        self.move(max(min(corner.x(), window.right() - self.width()), window.left()), corner.y())
        self.show()
        self.other.setFocus()

    def _other(self) -> str:
        parse_query(self.other.text())
        return self.other.text().strip()

    def _in_periods(self) -> Question:
        periods = [typed_period(field.text()) for field in self.periods]
        if do_overlap(*periods):
            raise UserError("The two periods overlap, so that some lines would be compared with themselves.")
        return self._of().collocates_in(periods)

    def _ask(self, make: Callable[[], Question]) -> None:
        try:
            question = make()
        except UserError as error:
            tell(self.problem, error.message, "bad")
            self.adjustSize()
        else:
            self.close()
            self.asked.emit(question)
