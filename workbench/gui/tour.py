"""A strip above the pages that leads a new user through the first lesson."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QTabWidget

from workbench.gui.document import Document
from workbench.gui.language import tr
from workbench.gui.panels.examples import lessons
from workbench.gui.running import Running
from workbench.gui.widgets import ANY, button, label, row
from workbench.gui.workspace import Workspace


class Tour(QFrame):
    """A step ends when the user has done what it asks, or presses Next, which does it."""

    file_wanted = Signal(ANY)
    ended = Signal()

    def __init__(self, document: Document, workspace: Workspace, running: Running, tabs: QTabWidget) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setAccessibleName(tr("Tour"))
        self._document = document
        self.step = 0
        canvas = workspace.canvas
        self._steps: list[tuple[str, Callable[[], object], Callable[[], object]]] = [
            (
                tr("New here? This short tour leads you through the first lesson."),
                lambda: self.file_wanted.emit(lessons()[0]),
                lambda: tabs.currentWidget() is workspace and document.path.stem == lessons()[0].stem,
            ),
            (
                tr("Each box is an operator, and the text flows along the wires. Click the second box, the query."),
                lambda: canvas.select([node.name for node in document.process.graph.nodes[1:2]]),
                lambda: canvas.selected() == [node.name for node in document.process.graph.nodes[1:2]],
            ),
            (
                tr(
                    "On the right are its parameters, with the word to look for, and below them its help. "
                    "Now press Run."
                ),
                running.run,
                lambda: tabs.currentWidget() in running.pages(),
            ),
            (
                tr(
                    "These are the lines. Click one to read it whole, and try 'Sort by'. "
                    "Then go back to the tab Process."
                ),
                lambda: tabs.setCurrentWidget(workspace),
                lambda: tabs.currentWidget() is workspace,
            ),
            (
                tr("That is all: change, run, read. Try the questions on the canvas. More lessons are under Start."),
                self.end,
                lambda: False,
            ),
        ]
        self.text = label(wrap=True)
        self._next = button(tr("Next"), lambda: self._steps[self.step][1](), primary=True)
        self.setLayout(row(self.text, self._next, button(tr("End the tour"), self.end), margin=7, grow=self.text))
        self.hide()
        for signal in (tabs.currentChanged, canvas.selection_changed, document.changed):
            signal.connect(lambda: self._follow())

    def begin(self) -> None:
        self.step = 0
        self.show()
        self._follow()

    def end(self) -> None:
        self.ended.emit()
        self.hide()

    def _follow(self) -> None:
        if self.isHidden():
            return
        if self.step and self._document.path.stem != lessons()[0].stem:
            self.end()
        while self._steps[self.step][2]():
            self.step += 1
        self.text.setText(f"{self.step + 1}/{len(self._steps)}   {self._steps[self.step][0]}")
        self._next.setVisible(self.step < len(self._steps) - 1)
