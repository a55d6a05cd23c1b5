"""The list of what keeps the process from running, with a button for each quick fix."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea

from workbench.gui.document import Document
from workbench.gui.language import grouped, tr, translated
from workbench.gui.runner import Runner
from workbench.gui.theme import symbol, theme
from workbench.gui.widgets import ANY, button, column, complain, empty, framed, label, row
from workbench.process.checking import Problem

_MOST_SHOWN = 30


class Problems(QScrollArea):
    pointed = Signal(ANY)
    fix_wanted = Signal(ANY)
    counted = Signal(int)

    def __init__(self, document: Document, runner: Runner) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Problems"))
        self._document, self._runner = document, runner
        self._lines = column(margin=6, spacing=3)
        self._shown: object = None
        self.problems: list[Problem] = []
        self.setWidget(framed(self._lines))
        document.changed.connect(self._show)
        runner.changed.connect(self._show)

    def _show(self) -> None:
        root = self._document.process.root.name
        foreseen = {(problem.operator, problem.message) for problem in self._document.problems}
        failures = [one for one in self._runner.failures() if (one.name, one.message) not in foreseen]
        self.problems = [
            Problem(failure.name or root, failure.message) for failure in failures
        ] + self._document.problems
        shown = [(problem.operator, problem.message, problem.fix and problem.fix.label) for problem in self.problems]
        if shown == self._shown:
            return
        self._shown = shown
        empty(self._lines)
        for place, problem in enumerate(self.problems[:_MOST_SHOWN]):
            if place < len(failures):
                colour = theme().bad
            elif problem.blocks:
                colour = theme().warning
            else:
                colour = theme().faint
            icon = QLabel(pixmap=symbol("alert" if problem.blocks else "information-outline", colour).pixmap(16))
            text = label(translated(problem.message), wrap=True)
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            where = button(problem.operator, partial(self._emit, self.pointed, place))
            where.setAccessibleName(tr("Show {name}", name=problem.operator))
            where.setStyleSheet("border-color: transparent; background: none; font-weight: bold; padding: 2px 4px;")
            line = row(icon, where, text, grow=text)
            if problem.fix:
                line.addWidget(button(translated(problem.fix.label), partial(self._emit, self.fix_wanted, place)))
            if place < len(failures) and (details := failures[place].details):
                line.addWidget(button(tr("Details"), partial(complain, self, translated(problem.message), details)))
            self._lines.addLayout(line)
        rest = len(self.problems) - _MOST_SHOWN
        if rest > 0:
            self._lines.addWidget(label(tr("and {n} more", n=grouped(rest)), "faint"))
        elif not self.problems:
            self._lines.addWidget(label(tr("No problems."), "faint"))
        self._lines.addStretch(1)
        self.counted.emit(len(self.problems))

    def _emit(self, signal: object, place: int) -> None:
        signal.emit(self.problems[place])  # type: ignore[attr-defined]
