"""A strip above the pages that leads a new user through the first lesson."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from workbench.gui.language import tr
from workbench.gui.panels.start_page import lessons
from workbench.gui.widgets import button, label, row

if TYPE_CHECKING:
    from workbench.gui.window import Window


class Tour(QFrame):
    """A step ends when the user has done what it asks, or presses Next, which does it."""

    def __init__(self, window: "Window") -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setAccessibleName(tr("Tour"))
        self._window, self.step, canvas, tabs = window, 0, window.workspace.canvas, window.tabs
        self._steps: list[tuple[str, Callable[[], object], Callable[[], object]]] = [
            (
                tr("New here? This short tour leads you through the first lesson."),
                lambda: window.open(lessons()[0]),
                lambda: tabs.currentWidget() is window.workspace and window.document.path.stem == lessons()[0].stem,
            ),
            (
                tr("Each box is an operator, and the text flows along the wires. Click the second box, the query."),
                lambda: canvas.select([node.name for node in window.document.process.graph.nodes[1:2]]),
                lambda: canvas.selected() == [node.name for node in window.document.process.graph.nodes[1:2]],
            ),
            (
                tr(
                    "On the right are its parameters, with the word to look for, and below them its help. "
                    "Now press Run."
                ),
                window.running.run,
                lambda: tabs.currentWidget() in window.running.pages(),
            ),
            (
                tr(
                    "These are the lines. Click one to read it whole, and try 'Sort by'. "
                    "Then go back to the tab Process."
                ),
                lambda: tabs.setCurrentWidget(window.workspace),
                lambda: tabs.currentWidget() is window.workspace,
            ),
            (
                tr("That is all: change, run, read. Try the questions on the canvas. More lessons are under Start."),
                self.end,
                lambda: False,
            ),
        ]
        self.text, self._next = label(wrap=True), button(tr("Next"), lambda: self._steps[self.step][1](), primary=True)
        self.setLayout(row(self.text, self._next, button(tr("End the tour"), self.end), margin=7, grow=self.text))
        self.hide()
        for signal in (tabs.currentChanged, canvas.selection_changed, window.document.changed):
            signal.connect(lambda: self._follow())

    def begin(self) -> None:
        self.step = 0
        self.show()
        self._follow()

    def end(self) -> None:
        self._window.settings.setValue("toured", True)
        self.hide()

    def _follow(self) -> None:
        if self.isHidden():
            return
        if self.step and self._window.document.path.stem != lessons()[0].stem:
            self.end()
        while self._steps[self.step][2]():
            self.step += 1
        self.text.setText(f"{self.step + 1}/{len(self._steps)}   {self._steps[self.step][0]}")
        self._next.setVisible(self.step < len(self._steps) - 1)
