"""A chart on the screen. It is made and drawn in the background, and its marks can be pointed at."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from workbench.catalogues import ENGLISH
from workbench.charts.chart import Chart
from workbench.charts.look import Look
from workbench.charts.plot import Mark
from workbench.charts.style import LANGUAGES, Style
from workbench.gui.background import Background
from workbench.gui.language import grouped, present_language, regrouped, tr, translated
from workbench.gui.theme import theme
from workbench.gui.views.view import CHART_FORMATS, Host, export
from workbench.gui.widgets import ANY, tip

if TYPE_CHECKING:
    from workbench.charts.drawing import Picture


def in_language(name: str) -> dict[str, Any]:
    """In German, a comma would mean decimals."""
    return {"language": name, "thousands": "comma" if LANGUAGES[name] == ENGLISH else "space"}


def in_own_language(chart: Chart) -> Chart:
    """Unless it has been set already. The language is then a setting like any other, and a run writes the same."""
    name = next(name for name, code in LANGUAGES.items() if code == present_language())
    return chart if chart.is_figure else replace(chart, style=Style(**in_language(name)))


def describe(mark: Mark, chart: Chart) -> str:
    def number(value: float) -> str:
        if chart.percent:
            return f"{value:.1%}"
        return regrouped(f"{value:,.0f}" if value.is_integer() else f"{value:,.4g}")

    lines = [" · ".join(translated(mark[name]) for name in ("label", "series") if mark.get(name))]
    if mark.get("value") is not None and chart.kind != "map":
        measure = tr("Value") if chart.kind == "heat" else translated(chart.value_label)
        lines.append(f"{measure}: {number(mark['value'])}")
        if mark.get("low") is not None:
            lines[-1] += " (" + tr("{low} to {high}", low=number(mark["low"]), high=number(mark["high"])) + ")"
    if mark.get("lines") is not None:
        lines.append(tr("All lines here: {n}", n=grouped(mark["lines"])))
    return "\n".join(lines)


class ChartCanvas(QWidget):
    picked = Signal(ANY)

    def __init__(self, name: str, titles: bool = False) -> None:
        """The name is one that `later` marks. In English, it also names the exported file."""
        super().__init__()
        self._name = name
        self.setAccessibleName(tr(name))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(170, 150)
        self.chart: Chart | None = None
        self.marks: list[tuple[QRectF, Mark]] = []
        self.is_chosen: Callable[[Mark], bool] = lambda mark: False
        self._make: Callable[[], Chart] | None = None
        self._titles = titles
        self.axis_top = 0.0
        self._image = QImage()
        self._message = ""
        self._pointed = -1
        self._stale = False
        self._background = Background(self, self.say)
        self._timer = QTimer(self, singleShot=True, interval=30)
        self._timer.timeout.connect(self._draw)

    @property
    def busy(self) -> bool:
        return self._timer.isActive() or self._background.busy

    def show_chart(self, make: Callable[[], Chart]) -> None:
        self._make = make
        self.chart = None
        self.marks = []
        self._redraw()

    def say(self, message: str) -> None:
        """Show this in the place of a chart."""
        self._make = self.chart = None
        self.marks = []
        self._image = QImage()
        self._message = translated(message)
        self.update()

    def export(self, host: Host) -> None:
        if make := self._make:
            export(self, host, self._name, CHART_FORMATS, lambda: self._as_exported(make()).exports())

    def _as_exported(self, chart: Chart) -> Chart:
        return in_own_language(chart)

    def _redraw(self) -> None:
        self._stale = True
        if self.isVisible():
            self._timer.start()

    def _setting(self) -> tuple[Look, float, float, float]:
        """The look, the width and height in points of the screen, and the pixels to such a point."""
        look = Look(theme().ink, theme().paper, theme().dark, self._titles, translated)
        return look, self.width(), self.height(), self.devicePixelRatioF()

    def _draw(self) -> None:
        make, known = self._make, self.chart
        (look, *size), ratio = self._setting(), self.devicePixelRatioF()
        self._stale = False

        def draw() -> "tuple[Chart, Picture]":
            from workbench.charts.drawing import render

            assert make is not None
            chart = known or make()
            return chart, render(chart, look, *size)

        def show(drawn: "tuple[Chart, Picture]") -> None:
            if make is self._make:
                self.chart, picture = drawn
                height, width, _ = picture.pixels.shape
                self._image = QImage(picture.pixels.data, width, height, QImage.Format.Format_RGBA8888).copy()
                self._image.setDevicePixelRatio(ratio)
                self.marks = [(QRectF(*(part / ratio for part in box)), mark) for box, mark in picture.marks]
                self.axis_top = picture.axis_top / ratio
                self._message = ""
                self._pointed = -1
                self.update()

        if make:
            self._background.do(draw, show)

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        outdates_picture = event.type() in (kinds.Resize, kinds.PaletteChange, kinds.DevicePixelRatioChange)
        if outdates_picture and hasattr(self, "_timer"):  # Events arrive during __init__ too.
            self._redraw()
        elif event.type() == kinds.Show and self._stale:
            self._timer.start()
        elif event.type() == kinds.Leave:
            self._point(-1)
        return super().event(event)

    def paintEvent(self, event: object) -> None:
        t = theme()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(t.paper))
            painter.drawImage(0, 0, self._image)
            painter.setPen(QColor(t.faint))
            painter.drawText(
                self.rect().adjusted(12, 0, -12, 0),
                Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap,
                self._message,
            )
            glow = QColor(t.accent)
            glow.setAlpha(40)
            for place, (area, mark) in enumerate(self.marks):
                if (chosen := self.is_chosen(mark)) or place == self._pointed:
                    painter.setPen(QPen(QColor(t.accent), 1) if chosen else QPen(Qt.PenStyle.NoPen))
                    painter.setBrush(glow)
                    painter.drawRect(area)

    def _point(self, place: int) -> None:
        if place != self._pointed:
            self._pointed = place
            self.setCursor(Qt.CursorShape.PointingHandCursor if place >= 0 else Qt.CursorShape.ArrowCursor)
            self.update()
            if place >= 0 and self.chart:
                area, mark = self.marks[place]
                self.setAccessibleDescription(describe(mark, self.chart))
                QToolTip.showText(self.mapToGlobal(area.bottomRight().toPoint()), tip(describe(mark, self.chart)), self)
            else:
                QToolTip.hideText()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(next((place for place, (area, _) in enumerate(self.marks) if area.contains(event.position())), -1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self._pointed >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self.marks[self._pointed][1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = Qt.Key
        step = {keys.Key_Left: -1, keys.Key_Up: -1, keys.Key_Right: 1, keys.Key_Down: 1}.get(keys(event.key()))
        if step and self.marks:
            start = 0 if self._pointed < 0 and step < 0 else self._pointed
            self._point((start + step) % len(self.marks))
        elif event.key() in (keys.Key_Return, keys.Key_Enter, keys.Key_Space) and 0 <= self._pointed < len(self.marks):
            self.picked.emit(self.marks[self._pointed][1])
        else:
            super().keyPressEvent(event)
