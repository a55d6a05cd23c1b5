"""What the user can decide in the Sense Explorer, on the selected lines and senses."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox

from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.gui.language import tr, tr_count
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.senses.choice_of_lines import DRAWN, ChoiceOfLines
from workbench.gui.views.view import Host
from workbench.gui.widgets import ANY, complain
from workbench.linguistics.models.senses.editing import SenseEditor
from workbench.linguistics.models.senses.sense_model import SenseModel

FILE = "decisions"
"""The parameter that names their file."""


@dataclass(frozen=True)
class Outcome:
    sense: int
    """The one to show."""
    news: str = ""
    keeps_order: bool = False
    """Whether the other lines of the list stay in their order."""


class Corrections(QObject):
    beginning = Signal()
    made = Signal(ANY)
    """With the `Outcome`."""
    described = Signal()
    added = Signal()
    advised = Signal(str)

    def __init__(self, editor: SenseEditor, host: Host, lines: LinesPanel, choice: Callable[[], ChoiceOfLines]) -> None:
        super().__init__(lines)
        self.editor, self._host, self._lines, self._choice = editor, host, lines, choice

    @property
    def sense(self) -> int:
        return self._choice().topic

    def _decide(self, decision: Callable[[], object], rows: list[int] | None = None) -> bool:
        """If the decision gives a sense, that is shown next."""
        self.beginning.emit()
        before, number = self.editor.model, self.editor.model.numbers[self.sense]
        try:
            if self.editor.follow_file(self._host.setting(FILE)) and self.editor.model.senses != before.senses:
                raise UserError("The senses have been changed elsewhere, and are shown anew. Try again.")
            chosen = decision()
        except UserError as error:
            complain(self._lines, error.message)
            self.made.emit(Outcome(self.sense))
            return False
        self._host.file_changed()
        model = self.editor.model
        if not isinstance(chosen, int):
            chosen = model.numbers.index(number) if number in model.numbers else self.sense
        self.made.emit(Outcome(chosen) if rows is None else Outcome(chosen, _news(before, model, rows), True))
        if rows is None and before.tally[0] and not model.tally[0]:
            self.advised.emit(tr("These are other senses, so the random check starts anew. Undo brings it back."))
        return True

    def _on_lines(self, decision: Callable[[list[int], bool], object]) -> bool:
        """The decision gets the rows, and whether they are the line that was drawn by lot."""
        self._lines.setFocus()
        rows = self._lines.selected_rows()
        is_drawn = self._choice().listed == DRAWN and rows == [self.editor.drawn_row()]
        return bool(rows) and self._decide(partial(decision, rows, is_drawn), rows)

    def move_lines(self, sense: int) -> None:
        self._on_lines(lambda rows, is_drawn: self.editor.move(rows, sense, is_drawn))

    def move_to_number(self, number: int) -> None:
        if number in (numbers := self.editor.model.numbers):
            self.move_lines(numbers.index(number))
        else:
            self.advised.emit(tr("There is no sense {number}. N makes a new one.", number=number))

    def confirm(self) -> None:
        self._on_lines(self.editor.confirm)

    def release(self) -> None:
        self._on_lines(lambda rows, _: self.editor.release(rows))

    def star(self) -> None:
        self._on_lines(self.editor.star)

    def add_sense(self) -> None:
        if self._on_lines(self.editor.add):
            self.added.emit()

    def merge(self, senses: list[int]) -> None:
        if len(senses := list(dict.fromkeys(senses))) > 1:
            self._decide(partial(self.editor.merge, senses))

    def split(self) -> None:
        self._decide(partial(self.editor.split, self.sense))

    def regroup(self, count: int) -> None:
        self._decide(partial(self.editor.regroup, count))

    def start_afresh(self) -> None:
        question = tr("Delete the names, definitions and checked lines of this word?")
        if QMessageBox.question(self._lines, tr("Take back all decisions"), question) == QMessageBox.StandardButton.Yes:
            self._decide(self.editor.start_afresh)

    def describe(self, number: int, name: str, definition: str) -> None:
        try:
            self.editor.follow_file(self._host.setting(FILE))
            if number in (numbers := self.editor.model.numbers):
                self.editor.describe(numbers.index(number), name, definition)
        except UserError as error:
            complain(self._lines, error.message)
        self._host.file_changed()
        self.described.emit()

    def canUndo(self) -> bool:
        return self.editor.can_undo

    def canRedo(self) -> bool:
        return self.editor.can_redo

    def undo(self) -> None:
        self._decide(self.editor.undo, [])

    def redo(self) -> None:
        self._decide(self.editor.redo, [])


def _news(before: SenseModel, after: SenseModel, rows: list[int]) -> str:
    def numbers(model: SenseModel) -> Whole:
        return np.delete(np.array([*model.numbers, 0])[model.main_topics], rows)

    followed = int((numbers(before) != numbers(after)).sum())
    checked = tr_count(int(after.is_checked.sum()), "{n} line is checked.", "{n} lines are checked.")
    moved = tr_count(followed, "This answer has moved {n} other line.", "This answer has moved {n} other lines.")
    return f"{checked} {moved}" if followed else checked
