"""The attributes of a corpus's texts, and correcting them."""

from pathlib import Path

from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit, QWidget

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.gui.language import tr, tr_count
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import Host
from workbench.gui.widgets import button, column, complain, label, row, tell
from workbench.linguistics.corpus import corrections
from workbench.linguistics.corpus.corrections import Corrections
from workbench.process.questions import Question
from workbench.process.usual_questions import CORRECT_METADATA

_FILE = "corrections"
_FIRST = ("document", "date", "genre", "author", "title")


class Corrector:
    """Writes the table beside the process, and keeps its earlier states for Undo."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._before: list[Corrections] = []
        self._undone: list[Corrections] = []

    def _file(self) -> Path:
        return Path(self._host.setting(_FILE))

    def correct(self, corpus: ExampleSet, rows: list[int], attribute: str, value: str) -> None:
        corrections.with_correction({}, corpus, rows[:1], attribute, value)  # What is wrong adds no operator.
        try:
            self._file()
        except UserError:
            if not self._host.become(
                Question(CORRECT_METADATA, {"corpus": self._host.outlet}, is_inserted=True, is_kept=False)
            ):
                return
        before = corrections.read_corrections(self._file())
        self._write(corrections.with_correction(before, corpus, rows, attribute, value))
        self._before.append(before)
        self._undone = []

    def _write(self, state: Corrections) -> None:
        corrections.write_corrections(state, self._file())
        self._host.file_changed(_FILE)
        self._host.refresh()

    def _go(self, source: list[Corrections], target: list[Corrections]) -> None:
        try:
            now = corrections.read_corrections(self._file())
            self._write(source[-1])
        except UserError as error:
            complain(None, error.message)
        else:
            source.pop()
            target.append(now)

    def canUndo(self) -> bool:
        return bool(self._before)

    def canRedo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._go(self._before, self._undone)

    def redo(self) -> None:
        self._go(self._undone, self._before)


class MetadataPanel(QWidget):
    def __init__(self, corpus: ExampleSet, host: Host) -> None:
        super().__init__()
        self._corpus, self._host = corpus, host
        self.history = Corrector(host)
        facts = corpus.metadata().without([*(text.name for text in corpus.texts), "offset"])
        names = sorted(facts.attributes, key=lambda name: ((*_FIRST, name).index(name), name == "id"))
        self.table = TablePanel(ExampleSet(facts.table.select(names)), host, "metadata", name=tr("Metadata"))
        self.table.grid.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.grid.opened.connect(self._take_cell)
        self.attribute = QComboBox(editable=True)
        self.attribute.addItems(corrections.correctable(corpus))
        self.attribute.setAccessibleName(tr("The attribute to correct"))
        self.value = QLineEdit(placeholderText=tr("The new value"))
        self.value.setAccessibleName(tr("The new value"))
        self.value.returnPressed.connect(self._correct)
        self.state = label(
            tr("Select texts to correct them. Ctrl+A selects all that the filter shows."), "faint", wrap=True
        )
        setting = button(tr("Set for the selected texts"), self._correct)
        self.setLayout(
            column(self.table, row(self.attribute, self.value, setting, self.state, grow=self.state), grow=self.table)
        )
        self.setFocusProxy(self.table)

    def resume(self, earlier: "MetadataPanel") -> None:
        self.history = earlier.history
        self.attribute.setCurrentText(earlier.attribute.currentText())
        tell(self.state, earlier.state.text())
        self.table.resume(earlier.table)

    def show_lacking(self, attribute: str) -> None:
        table = self.table
        table.search.setText(f"{attribute} is missing" if attribute in self._corpus else "")
        self.attribute.setCurrentText(attribute)
        table.setFocus()

    def _take_cell(self, row: int, place: int) -> None:
        table = self.table
        if (name := table.model.names[place]) in corrections.correctable(self._corpus):
            self.attribute.setCurrentText(name)
            self.value.setText(str(table.item(row)[name] or ""))
        self.value.setFocus()
        self.value.selectAll()

    def _correct(self) -> None:
        table, attribute = self.table, self.attribute.currentText()
        rows = table.model.rows[table.grid.selected_places()[0]].tolist()
        if not rows:
            tell(self.state, tr("No text is selected."), "bad")
            return
        try:
            self.history.correct(self._corpus, rows, attribute, self.value.text())
        except UserError as error:
            tell(self.state, error.message, "bad")
        else:
            tell(
                self.state, tr_count(len(rows), "Set {name} for {n} text.", "Set {name} for {n} texts.", name=attribute)
            )
