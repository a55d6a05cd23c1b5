"""The attributes of a corpus's texts, and correcting them."""

from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit, QWidget

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.gui.language import tr, tr_count
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import Host
from workbench.gui.widgets import button, column, label, row, tell
from workbench.linguistics.corpus import corrections

_FIRST = ("document", "date", "genre", "author", "title")


class MetadataPanel(QWidget):
    def __init__(self, corpus: ExampleSet, host: Host) -> None:
        super().__init__()
        self._corpus, self._host = corpus, host
        self._just_set = ""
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
        self.attribute.setCurrentText(earlier.attribute.currentText())
        if earlier._just_set:
            tell(self.state, earlier._just_set)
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
        rows = corrections.with_other_languages(self._corpus, rows)
        try:
            name, value = corrections.attribute_called(self._corpus, attribute).name, self.value.text()
            self._host.correct_metadata(lambda old: corrections.with_correction(old, self._corpus, rows, name, value))
        except UserError as error:
            tell(self.state, error.message, "bad")
        else:
            self._just_set = tr_count(len(rows), "Set {name} for {n} text.", "Set {name} for {n} texts.", name=name)
            tell(self.state, self._just_set)
