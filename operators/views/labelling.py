"""The view in which lines are labelled."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QScrollArea

from operators.annotation.annotate import Labelling
from operators.views.unplaced_labels import UnplacedLabels
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.gui.language import grouped, later, tr, tr_count, translated
from workbench.gui.views.example_set import ExampleSetView
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import Chooser, Part, add_key, button, column, complain, empty, framed, label, row, split
from workbench.linguistics.corpus.labelled_lines import Change, LabelledLines, with_annotations
from workbench.linguistics.formats.annotations import LABEL, NOTE, Annotations

_ADVICE = later(
    "Press a number to label the selected lines and go on. 0 takes the label back, N writes a note, and Ctrl+Z undoes. "
    "All is saved at once."
)


class LabellingView(View):
    manual = "labels.md"

    @classmethod
    def opened(cls, value: Labelling, host: Host) -> View:
        try:
            host.setting("file")
        except UserError:  # It was retrieved, so there is no file to write labels to.
            return ExampleSetView(value.labelled, host)
        return cls(value, host)

    @classmethod
    def prepare(cls, value: Labelling) -> None:
        value.index.prepare()

    def __init__(self, value: Labelling, host: Host) -> None:
        super().__init__(value, host)
        self._labelling = value
        self._labels = LabelledLines(value.index, host.setting("file"))
        self._undone: list[tuple[int | None, list[Change]]] = []
        """For each step, the line to go back to and the changes that undo it."""
        self.attribute = Chooser(tr("Attribute to annotate"), self._annotations.attributes[:-1], self._show_choices)
        extra: dict[str, Callable[[int], object]] = {
            later("annotations"): self._summary,
            later("note"): partial(self._value, NOTE),
        }
        self.lines = LinesPanel(value.lines, host, extra=extra, exported=self._exported)
        self.lines.searched = list(extra)
        self.lines.grid.setColumnWidth(0, 150)
        self.lines.grid.setColumnWidth(1, 70)
        self._buttons, self.progress = column(spacing=3), label("", "heading", wrap=True)
        self.new_label = self._field(tr("Add a label, and press Enter"), self._add_label)
        self.new_attribute = self._field(tr("Add an attribute"), self._add_attribute)
        self.note = QLineEdit(placeholderText=tr("A note on this line"))
        self.note.setAccessibleName(tr("Note"))
        self.note.textEdited.connect(self._write_note)
        self.note.returnPressed.connect(self.lines.setFocus)
        parts: list[Part] = [
            self.progress,
            row(label(tr("Attribute")), self.attribute, grow=self.attribute),
            self._buttons,
            self.new_label,
        ]
        side = QScrollArea(widgetResizable=True)
        side.setFrameShape(QFrame.Shape.NoFrame)
        side.setAccessibleName(tr("Labels"))
        side.setWidget(
            framed(
                column(
                    *parts,
                    label(tr("Note")),
                    self.note,
                    label(tr(_ADVICE), "faint", wrap=True),
                    None,
                    self.new_attribute,
                    margin=4,
                )
            )
        )
        self.unplaced = UnplacedLabels(self._labels, self._put, self._discard)
        self.unplaced.line_wanted.connect(self._go_to_line)
        self.unplaced.grid.installEventFilter(self)
        whole = split((side, 250), (framed(column(self.unplaced, self.lines, grow=self.lines)), 1100))
        whole.setStretchFactor(0, 0)
        self.setLayout(column(whole, margin=6))
        self.setFocusProxy(self.lines)
        commands = {str(number): partial(self._press, number) for number in range(10)} | {"N": self.note.setFocus}
        for key, command in commands.items():
            add_key(self.lines.grid, key, command)
        self.lines.grid.installEventFilter(self)
        self.lines.grid.selectionModel().currentRowChanged.connect(lambda: self._show_note())
        self._show_choices()
        self.lines.grid.go_to(next((n for n in range(len(value.keys)) if not self._value(LABEL, n)), 0))
        self._show_note()

    @property
    def _annotations(self) -> Annotations:
        return self._labels.annotations

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._add_anchors()

    def _add_anchors(self) -> None:
        """Labels of format version 1 get theirs as soon as the user sees them on their lines. A run never writes."""
        if self._labels.without_anchor and self.isVisible():
            with suppress(UserError):  # A file that cannot be written can still be looked at.
                self._follow_file()
                self._labels.add_anchors()
                self.host.file_changed()

    def _follow_file(self) -> None:
        """The process may have been saved elsewhere, and another view may write to the same file."""
        path = self.host.setting("file")
        if path != self._annotations.path or not self._annotations.is_current:
            self._labels = LabelledLines(self._labels.index, path)
            self.unplaced.show_labels(self._labels)

    def adopt(self, value: Labelling) -> bool:
        if value.keys != self._labelling.keys or not value.lines.table.equals(self._labelling.lines.table):
            return False
        self._labelling = value
        self._follow_file()
        self._add_anchors()
        self._show_choices()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While the lines have the keyboard, Undo means the last label and not the last edit of the process."""
        if not (isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo)):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._undo()
        event.accept()
        return True

    def _field(self, name: str, entered: Callable[[str], None]) -> QLineEdit:
        def enter() -> None:
            if text := " ".join(field.text().split()):
                field.clear()
                entered(text)

        field = QLineEdit(placeholderText=name)
        field.setAccessibleName(name)
        field.returnPressed.connect(enter)
        return field

    def _value(self, attribute: str, line: int) -> str | None:
        return self._labels.value(attribute, line)

    def _summary(self, line: int) -> str | None:
        return " · ".join(filter(None, (self._value(name, line) for name in self._annotations.attributes[:-1]))) or None

    def _exported(self) -> Callable[[], ExampleSet]:
        return partial(with_annotations, ExampleSet(self._labelling.lines.table), self._labels.columns())

    def _choices(self) -> list[str]:
        name = self.attribute.currentText()
        preset = self._labelling.labels if name == LABEL else ()
        return list(
            dict.fromkeys([*preset, *self._annotations.choices.get(name, []), *self._annotations.values[name].values()])
        )

    def _show_choices(self) -> None:
        values = self._annotations.values[self.attribute.currentText()]
        counts = Counter(values[key] for key in self._labels.keys.values() if key in values)
        total, done = len(self._labelling.keys), grouped(counts.total())
        self.progress.setText(tr_count(total, "{some} of {n} line labelled", "{some} of {n} lines labelled", some=done))
        empty(self._buttons)
        for number, choice in enumerate(self._choices(), 1):
            entry = button(
                f"{number if number < 10 else ' '}   {choice[:26]}   ({grouped(counts[choice])})",
                partial(self._press, number),
            )
            entry.setStyleSheet("text-align: left;")
            self._buttons.addWidget(entry)
        self.lines.grid.viewport().update()

    def _show_note(self) -> None:
        line = self.lines.current_row
        self.note.setText("" if line is None else self._value(NOTE, line) or "")

    def _press(self, number: int) -> None:
        choices, places = ["", *self._choices()], self.lines.grid.selected_places()[0]
        if number and len(choices) == 1:
            self.new_label.setFocus()
            return
        if number < len(choices) and self._write(
            [(line, self.attribute.currentText(), choices[number]) for line in self.lines.selected_rows()]
        ):
            self.lines.grid.go_to(min(places[-1] + 1 if number else places[-1], len(self.lines.model.rows) - 1))
        self.lines.setFocus()

    def _write(self, changes: list[tuple[int, str, str]]) -> bool:
        return bool(changes) and self._store(lambda: self._undone.append((changes[0][0], self._labels.set(changes))))

    def _write_note(self, text: str) -> None:
        if lines := self.lines.selected_rows():
            self._store(lambda: self._labels.set([(lines[0], NOTE, text)]))

    def _put(self, key: str) -> None:
        lines = self.lines.selected_rows()
        if len(lines) != 1:
            complain(self, tr("Select the one line that this label belongs to."))
        elif any(self._value(name, lines[0]) not in (None, own) for name, own in self._annotations.of(key).items()):
            complain(self, tr("That line has another label or note. Take that back first, or discard this one."))
        else:
            self._store(lambda: self._undone.append((lines[0], self._labels.put(key, lines[0]))))
            self._show_unplaced()

    def _discard(self, keys: list[str]) -> None:
        self._store(lambda: self._undone.append((None, self._labels.discard(keys))))
        self._show_unplaced()

    def _show_unplaced(self) -> None:
        self.lines.setFocus()  # Here Ctrl+Z means the last label, and the list may be about to vanish.
        self.unplaced.show_labels(self._labels)
        self._show_note()

    def _undo(self) -> None:
        if self._undone and self._store(lambda: self._labels.undo(self._undone[-1][1])):
            line, _ = self._undone.pop()
            self._show_unplaced()
            if line is not None:
                self._go_to_line(line)

    def _go_to_line(self, line: int) -> None:
        for place in (self.lines.model.rows == line).nonzero()[0]:
            self.lines.grid.go_to(int(place))

    def _store(self, change: Callable[[], object]) -> bool:
        try:
            self._follow_file()
            change()
        except UserError as error:
            complain(self, translated(error.message))
            return False
        self.host.file_changed()
        self._show_choices()
        return True

    def _add_label(self, text: str) -> None:
        name, choices = self.attribute.currentText(), list(dict.fromkeys([*self._choices(), text]))
        self._store(lambda: self._annotations.set_choices(name, choices))

    def _add_attribute(self, name: str) -> None:
        if name not in self._annotations.attributes and self._store(lambda: self._annotations.set_choices(name, [])):
            self.attribute.addItem(name)
        self.attribute.setCurrentText(name)
        self.new_label.setFocus()
