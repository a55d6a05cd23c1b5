"""A chart as it will be written, beside the settings that make it fit for a paper."""

from dataclasses import fields, replace
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QFrame, QLineEdit, QScrollArea, QWidget

from workbench.charts.chart import Chart
from workbench.charts.look import Look
from workbench.charts.ordering import ORDERED_KINDS
from workbench.charts.style import LANGUAGES, ORDERS, Style
from workbench.gui.language import later, look_up, tr
from workbench.gui.views.chart import ChartCanvas, in_language, in_own_language
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import ANY, Chooser, button, column, framed, label, row
from workbench.process.questions import Question
from workbench.process.registry import operators
from workbench.process.usual_questions import FIGURE
from workbench.wording import Section

_POINTS_IN_AN_INCH, _LEAST_ZOOM, _MOST_ZOOM = 96, 0.9, 1.8


class _Number(QDoubleSpinBox):
    """It takes a comma for a point."""

    def validate(self, text: str, place: int) -> object:
        return super().validate(text.replace(",", "."), place)


class PaperCanvas(ChartCanvas):
    """It has the figure's own layout at any zoom. Where it is scrolled, its lower axis stays in view."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(later("chart"), titles=True)
        self.figure, self._zoom = chart, 1.0

    def _as_exported(self, chart: Chart) -> Chart:
        return chart

    def show_figure(self, chart: Chart, room: QRectF) -> None:
        width, height = (_POINTS_IN_AN_INCH * side for side in chart.inches())
        self._zoom = min(room.width() / width, max(room.height() / height, _LEAST_ZOOM), _MOST_ZOOM)
        self.figure = chart
        self.setFixedSize(max(int(width * self._zoom), 1), max(int(height * self._zoom), 1))
        self.show_chart(lambda: chart)

    def _setting(self) -> tuple[Look, float, float, float]:
        width, height = (_POINTS_IN_AN_INCH * side for side in self.figure.inches())
        return Look.on_paper(self.figure.style), width, height, self._zoom * self.devicePixelRatioF()

    @property
    def pinned(self) -> QRectF:
        """Where the axis is drawn a second time, if its own place is out of sight."""
        bottom, height = self.visibleRegion().boundingRect().bottom() + 1, self.height() - self.axis_top
        is_hidden = self.chart is not None and self.chart.grid()[0] == 1 and 2 * height < bottom < self.height()
        return QRectF(0, bottom - height, self.width(), height) if is_hidden else QRectF()

    def paintEvent(self, event: object) -> None:
        super().paintEvent(event)
        if not (place := self.pinned).isEmpty():
            ratio = self._image.devicePixelRatio()
            with QPainter(self) as painter:
                own = QRectF(0, self.axis_top * ratio, place.width() * ratio, place.height() * ratio)
                painter.drawImage(place, self._image, own)

    def mouseMoveEvent(self, event: Any) -> None:
        if self.pinned.contains(event.position()):
            self._point(-1)
        else:
            super().mouseMoveEvent(event)


class StyleForm(QWidget):
    changed = Signal(ANY)
    """With the fields of the style that the user has set."""

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.texts = {
            "heading": self._text("heading", tr("Title"), ""),
            "horizontal_label": self._text("horizontal_label", tr("Horizontal axis"), tr("its own label")),
            "vertical_label": self._text("vertical_label", tr("Vertical axis"), tr("its own label")),
        }
        self.numbers = {
            "width": self._number("width", tr("Width"), " cm", 3, 100),
            "height": self._number("height", tr("Height"), " cm", 3, 100),
            "font_size": self._number("font_size", tr("Font size"), " pt", 4, 40),
        }
        self._form.addRow(tr("Width and height"), row(self.numbers["width"], self.numbers["height"]))
        self._form.addRow(tr("Font size"), self.numbers["font_size"])
        self.order = Chooser(tr("Order"), ORDERS, shown=lambda choice: look_up(Section.CHOICE, choice))
        self.order.activated.connect(lambda: self.changed.emit({"order": self.order.currentData()}))
        self._form.addRow(tr("Order"), self.order)
        self.language = Chooser(tr("Language"), tuple(LANGUAGES), shown=lambda choice: look_up(Section.CHOICE, choice))
        self.language.activated.connect(lambda: self.changed.emit(in_language(self.language.currentData())))
        self._form.addRow(tr("Language"), self.language)
        self.greyscale = self._switch("greyscale", tr("Greyscale"))
        self.whiskers = self._switch("whiskers", tr("95% intervals"))
        self.show_style(chart)

    def _switch(self, name: str, title: str) -> QCheckBox:
        box = QCheckBox(title)
        box.clicked.connect(lambda: self.changed.emit({name: box.isChecked()}))
        self._form.addRow(box)
        return box

    def _text(self, name: str, title: str, placeholder: str) -> QLineEdit:
        field = QLineEdit(placeholderText=placeholder)
        field.setAccessibleName(title)
        field.textEdited.connect(lambda text: self.changed.emit({name: text}))
        self._form.addRow(title, field)
        return field

    def _number(self, name: str, title: str, unit: str, least: float, most: float) -> QDoubleSpinBox:
        field = _Number(suffix=unit, decimals=1, minimum=least, maximum=most, keyboardTracking=False)
        field.setLocale(QLocale.c())
        field.setAccessibleName(title)
        field.valueChanged.connect(lambda value: self.changed.emit({name: value}))
        return field

    def show_style(self, chart: Chart) -> None:
        self.blockSignals(True)
        for name, field in self.texts.items():
            if field.text() != getattr(chart.style, name):
                field.setText(getattr(chart.style, name))
        for number, value in zip(self.numbers.values(), (*chart.centimetres(), chart.style.font_size), strict=True):
            if not number.hasFocus() or abs(number.value() - value) > 0.05:
                number.setValue(value)
        self.order.choose(chart.style.order)
        self.greyscale.setChecked(chart.style.greyscale)
        self.language.choose(chart.style.language)
        self.whiskers.setChecked(chart.style.whiskers)
        self._form.setRowVisible(self.whiskers, "low" in chart.data and chart.kind != "intervals")
        self._form.setRowVisible(self.order, chart.kind in ORDERED_KINDS)
        self.blockSignals(False)


class ChartView(View):
    manual = "asking.md#figures"

    def __init__(self, value: Chart, host: Host) -> None:
        super().__init__(value, host)
        self.chart = in_own_language(value)
        self.canvas, self.form = PaperCanvas(self.chart), StyleForm(self.chart)
        self._area = QScrollArea()
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setAccessibleName(tr("Chart"))
        self._area.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setWidget(self.canvas)
        self._area.installEventFilter(self)
        self._area.verticalScrollBar().valueChanged.connect(lambda: self.canvas.update())
        self.hint = label("", "faint", wrap=True)
        self.tools = column(self.form, button(tr("Export…"), self._export, primary=True), self.hint, None, spacing=10)
        side = framed(self.tools)
        side.setFixedWidth(210)
        self.form.hide()
        self.form.changed.connect(self._change)
        self.setLayout(row(self._area, side, margin=8, spacing=10, grow=self._area))
        self._saving = QTimer(self, singleShot=True, interval=400)
        self._saving.timeout.connect(self._save)

    @property
    def busy(self) -> bool:
        return self._saving.isActive()

    def take_charge(self) -> None:
        self.form.show()
        if self.host.column_headings() is not None:
            self.hint.setText(tr("Click a bar, a point or a word for its lines."))
            self.canvas.picked.connect(self.host.show_evidence)

    def offer_figure(self, part: str) -> None:
        """For one of several charts of a result."""

        def ask() -> None:
            self.host.ask(Question(FIGURE, {"chart": self.host.outlet}, {"part": part, **self._settings()}))

        self.tools.insertWidget(0, button(tr("Set for a paper…"), ask))

    def adopt(self, value: Chart) -> bool:
        chart = in_own_language(value)
        self.chart = replace(chart, style=self.chart.style) if self.busy else chart
        self.form.show_style(self.chart)
        self._fit()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def hideEvent(self, event: object) -> None:
        self.commit()

    def commit(self) -> None:
        if self.busy:
            self._save()

    def _fit(self) -> None:
        bar = self._area.verticalScrollBar().sizeHint().width()
        self.canvas.show_figure(self.chart, QRectF(self._area.rect().adjusted(0, 0, -bar, -1)))

    def _change(self, changes: dict[str, Any]) -> None:
        self.chart = replace(self.chart, style=replace(self.chart.style, **changes))
        self._fit()
        self._saving.start()

    def _settings(self) -> dict[str, Any]:
        declared = {parameter.attribute: parameter for parameter in operators()[FIGURE].parameters}
        return {one.name: declared[one.name].write(getattr(self.chart.style, one.name)) for one in fields(Style)}

    def _save(self) -> None:
        self._saving.stop()
        if self.host.become(Question(FIGURE, {"chart": self.host.outlet}, self._settings())):
            self.host.refresh()

    def _export(self) -> None:
        if self.busy or (self.form.isVisible() and not self.chart.is_figure and self.chart.style != Style()):
            self._save()
        self.canvas.export(self.host)
