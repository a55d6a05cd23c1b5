"""Uses the window as a person does: with mouse and key events."""

import warnings

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from workbench.gui.background import Background
from workbench.gui.panels.source import SourcePanel
from workbench.gui.views.chart import ChartCanvas
from workbench.gui.views.figure import ChartView
from workbench.process.saving import save

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.workspace = window, qtbot, window.workspace
        self.canvas, self.form = window.workspace.canvas, window.workspace.form
        self.mirror, self.viewport = self.canvas.mirror, self.canvas.viewer.viewport()

    @property
    def process(self):
        return self.window.document.process

    @property
    def view(self):
        return self.window.tabs.currentWidget().view

    @property
    def message(self):
        return self.window.statusBar().currentMessage()

    def wires(self):
        return {(wire.source, wire.target) for wire in self.canvas.level().graph.wires}

    def open(self, process):
        self.window.open(save(process, process.path).path)
        self.settle()

    def settle(self):
        def idle():
            kinds = Background, ChartCanvas, ChartView, SourcePanel
            busy = [
                *(one for kind in kinds for one in self.window.findChildren(kind)),
                self.window.runner,
                self.window.running,
            ]
            return not any(one.busy for one in busy)

        for _ in range(2):
            self.qtbot.wait(10)
            self.qtbot.waitUntil(idle, timeout=300_000)

    def run(self):
        self.press_button("Run")
        self.settle()

    # Places on the canvas

    def at(self, scene_point):
        return self.canvas.viewer.mapFromScene(scene_point)

    def node(self, name):
        return self.at(self.mirror.boxes[name].pos() + QPointF(90, 14))

    def port(self, name, port, is_input):
        return self.at((self.mirror.boxes[name] if name else self.mirror.sinks).sockets[is_input, port].centre)

    def cable(self, target):
        return self.at(
            next(one for wire, one in self.mirror.cables.items() if wire.target == target).path().pointAtPercent(0.5)
        )

    def empty_place(self):
        return self.viewport.rect().bottomRight() - QPoint(260, 160)

    # The mouse

    def click(self, point, widget=None, held=PLAIN):
        QTest.mouseClick(widget or self.viewport, LEFT, held, point)

    def double_click(self, point, widget=None):
        self.click(point, widget)
        QTest.mouseDClick(widget or self.viewport, LEFT, PLAIN, point)
        QTest.mouseRelease(widget or self.viewport, LEFT, PLAIN, point)

    def drag(self, start, end, widget=None):
        widget = widget or self.viewport
        QTest.mousePress(widget, LEFT, PLAIN, start)
        for step in (1, 2, 3):
            QTest.mouseMove(widget, start + (end - start) * step / 3)
        QTest.mouseRelease(widget, LEFT, PLAIN, end)

    def drop_operator(self, key, point):
        palette = self.workspace.operators
        palette.tree.scrollToItem(palette.items[key])
        source = palette.tree.viewport()
        self.drag(
            palette.tree.visualItemRect(palette.items[key]).center(),
            source.mapFromGlobal(self.viewport.mapToGlobal(point)),
            source,
        )

    def wire(self, source, output, target, input_):
        self.drag(self.port(source, output, False), self.port(target, input_, True))

    def drop_file(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (QDragEnterEvent, QDropEvent):
            with warnings.catch_warnings(action="ignore"):  # Qt 6.12 wants a QPointF, which older ones refuse.
                event = kind(QPoint(150, 100), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.viewport, event)

    def press_button(self, text, within=None):
        self.qtbot.wait(1)
        buttons = (within or self.window).findChildren(QAbstractButton)
        button = next(
            one for one in buttons if one.isVisible() and text in (one.text().replace("&", ""), one.accessibleName())
        )
        QTest.mouseClick(button, LEFT)

    def click_mark(self, chart, **wanted):
        area, _ = next(pair for pair in chart.marks if all(pair[1].get(key) == value for key, value in wanted.items()))
        self.click(area.center().toPoint(), chart)
        self.settle()

    # The keyboard

    def focused(self):
        popup = QApplication.activePopupWidget()
        if (active := QApplication.activeWindow()) and not active.isVisible():  # A closed menu stays active here.
            self.window.activateWindow()
            self.qtbot.waitUntil(lambda: QApplication.activeWindow() is not active)
        if not popup and not QApplication.activeModalWidget() and not self.window.isActiveWindow():
            with self.qtbot.waitActive(self.window):  # Without a window manager, nobody does it after a dialog.
                self.window.activateWindow()
        return popup.focusWidget() or popup if popup else QApplication.focusWidget()

    def keys(self, *sequences):
        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            QTest.keyClick(self.focused(), combination.key(), combination.keyboardModifiers())
            self.qtbot.wait(1)

    def type(self, text):
        QTest.keyClicks(self.focused(), text)

    def fill(self, field, text):
        self.qtbot.wait(1)
        self.focused()
        self.click(field.rect().center(), field)
        self.keys("Ctrl+A")
        self.type(text)

    def set(self, name, key, text):
        self.click(self.node(name))
        self.fill(self.form.editors[key].field, text)

    def answer(self, reply):
        """Get ready for the next dialog: type a path into it, or press the button with this text."""
        present = QApplication.activeModalWidget()

        def look():
            dialog = QApplication.activeModalWidget()
            if dialog in (None, present):
                QTimer.singleShot(10, self.window, look)
            elif isinstance(dialog, QFileDialog):
                field = dialog.findChild(QLineEdit, "fileNameEdit")
                field.setText(str(reply))
                QTest.keyClick(field, Qt.Key.Key_Return)
            else:
                QTest.mouseClick(next(one for one in dialog.buttons() if reply in one.text().replace("&", "")), LEFT)

        QTimer.singleShot(10, self.window, look)

    def when_popup(self, act):
        """Get ready for the next menu."""

        def look():
            if popup := QApplication.activePopupWidget():
                act(popup)
            else:
                QTimer.singleShot(10, self.window, look)

        QTimer.singleShot(10, self.window, look)
