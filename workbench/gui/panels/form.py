"""The form for what is selected: an operator's parameters, a note's text, or the process's seed and macros."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QLineEdit, QPlainTextEdit, QScrollArea, QWidget

from workbench.errors import UserError
from workbench.gui import manual_addresses
from workbench.gui.canvas.canvas import Canvas
from workbench.gui.canvas.items import shown_note
from workbench.gui.language import look_up, tr, translated
from workbench.gui.panels.editors import (
    BooleanEditor,
    Editor,
    FileEditor,
    PairTable,
    editor_for,
    set_text,
)
from workbench.gui.runner import Runner
from workbench.gui.theme import operator_icon, symbol
from workbench.gui.widgets import ANY, column, framed, label, row, tip, tool
from workbench.process import File, Folders
from workbench.process.editing import set_path
from workbench.process.graph import BOUNDARY, Node, Written
from workbench.process.reference import as_text
from workbench.process.registry import declaration
from workbench.process.rmp import storable_text
from workbench.process.settings import macros_for, read_settings, substitute, written_value
from workbench.wording import Section


class Form(QScrollArea):
    attributes_wanted = Signal(ANY)
    """The names of the nodes that have to run for them."""

    def __init__(self, canvas: Canvas, runner: Runner) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Parameters"))
        self._canvas, self._runner, self._document = canvas, runner, canvas.document
        self._subject: object = None
        self._expert = self._renaming = False
        self.editors: dict[str, Editor] = {}
        self._rows: dict[str, tuple[QWidget, QLabel]] = {}
        self.name_field = QLineEdit()
        self.note_field = QPlainTextEdit()
        self.macros = PairTable(("name", "value"))
        canvas.selection_changed.connect(self._show)
        runner.changed.connect(self._offer_attributes)
        self._show()

    @property
    def node(self) -> Node:
        return self._canvas.current() or self._document.process.root

    @property
    def manual(self) -> str:
        """That of the field with the cursor, or else of what is selected."""
        focused = QApplication.focusWidget()
        key = next((key for key, editor in self.editors.items() if focused and editor.isAncestorOf(focused)), "")
        if declaration(self.node.key) and (key or self._canvas.current()):
            return manual_addresses.of_operator(self.node.key, key)
        return manual_addresses.CANVAS

    def focus(self, key: str = "") -> None:
        """Put the cursor into a parameter, or into the first that needs it."""
        if isinstance(self._subject, int):
            self.note_field.setFocus()
            return
        shown = [name for name, (line, _) in self._rows.items() if not line.isHidden()]
        key = key or next((name for name in shown if self._rows[name][1].text()), next(iter(shown), ""))
        if key in self.editors:
            self.editors[key].setFocus()
            self.ensureWidgetVisible(self.editors[key])

    def _show(self) -> None:
        notes = self._canvas.selected_notes()
        subject = notes[0] if len(notes) == 1 and not self._canvas.selected() else (self.node.name, self.node.key)
        if self._renaming:
            return
        if subject != self._subject:
            self._subject = subject
            self.editors = {}
            self._rows = {}
            if old := self.takeWidget():  # One of its fields may be in the middle of an event.
                old.setParent(self)
                old.hide()
                old.deleteLater()
            self.setWidget(self._note_page(subject) if isinstance(subject, int) else self._node_page(self.node))
        if isinstance(subject, int):
            text = shown_note(self._canvas.level().graph.notes[subject].text)
            if text != self.note_field.toPlainText():
                self.note_field.blockSignals(True)
                self.note_field.setPlainText(text)
                self.note_field.blockSignals(False)
        else:
            self._fill(self.node)

    def _note_page(self, number: int) -> QWidget:
        def typed() -> None:
            with self._canvas.editing("Edit the note", ("note", number)) as (_, level):
                level.graph.notes[number].text = storable_text(self.note_field.toPlainText())

        self.note_field = QPlainTextEdit(tabChangesFocus=True)
        self.note_field.setAccessibleName(tr("Text of the note"))
        self.note_field.textChanged.connect(typed)
        return framed(column(label(tr("Note"), "heading"), self.note_field, margin=8))

    def _node_page(self, node: Node) -> QWidget:
        operator = declaration(node.key)
        page = column(margin=8, spacing=8)
        if node is self._document.process.root:
            self.macros = PairTable(("name", "value"))
            self.macros.edited.connect(self._set_macros)
            advice = label(tr("Write %{name} in any parameter to use a macro's value."), "faint", wrap=True)
            page.addLayout(column(label(tr("Macros"), "heading"), self.macros, advice, spacing=3))
        else:
            field = self.name_field = QLineEdit(node.name)
            field.setAccessibleName(tr("Name of the operator"))
            field.setProperty("role", "heading")
            field.editingFinished.connect(partial(self._rename, node.name, field))
            page.addLayout(row(QLabel(pixmap=operator_icon(node.key).pixmap(20)), field))
        parameters = operator.parameters if operator else ()
        for expert in (False, True):
            if expert and any(parameter.expert for parameter in parameters):
                self._fold = tool("chevron-right", tr("Expert parameters"), self._toggle_expert, with_text=True)
                page.addLayout(row(self._fold, None))
            for parameter in (parameter for parameter in parameters if parameter.expert == expert):
                editor = self.editors[parameter.key] = editor_for(parameter)
                setter = self._set_typed_path if isinstance(parameter, File | Folders) else self._set
                editor.edited.connect(partial(setter, node.name, parameter.key))
                if isinstance(editor, FileEditor):
                    editor.chosen.connect(partial(self.set_path, node.name, parameter.key))
                editor.attributes_wanted.connect(
                    lambda: self.attributes_wanted.emit({name for name, _ in self._feeders()})
                )
                title = [] if isinstance(editor, BooleanEditor) else [label(editor.title)]
                error = label("", "bad", wrap=True)
                line = framed(column(*title, editor, error, spacing=2))
                line.setToolTip(tip(look_up(Section.HELP, parameter.help)))
                page.addWidget(line)
                self._rows[parameter.key] = line, error
        if operator is None:
            kept = "".join(f"\n{key}: {as_text(value)}" for key, value in node.parameters.items())
            page.addWidget(label(tr("Unknown operator {key}", key=node.key) + f"\n{kept}", "faint", wrap=True))
        page.addStretch(1)
        return framed(page)

    def _fill(self, node: Node) -> None:
        process = self._document.process
        operator = declaration(node.key)
        if node is process.root:
            if dict(self.macros.pairs()) != process.macros:
                self.macros.show_pairs(list(process.macros.items()))
        elif not self.name_field.hasFocus():
            set_text(self.name_field, node.name)
        if operator is None:
            return
        settings = read_settings(node, operator, process, self._document.disk.look)
        for parameter in operator.parameters:
            meant = written = written_value(node, parameter)
            with suppress(UserError):
                meant = substitute(written, macros_for(node, process))
            self.editors[parameter.key].show_value(written, as_text(meant))
            line, error = self._rows[parameter.key]
            mistake = settings.errors.get(parameter.key)
            error.setText(translated(mistake.message) if mistake else "")
            error.setVisible(bool(error.text()))
            folded = (
                parameter.expert and not self._expert and not error.text() and not line.isAncestorOf(self.focusWidget())
            )
            line.setVisible(parameter.applies(settings.values) and not folded)
            if parameter.expert:
                self._fold.setIcon(symbol("chevron-down" if self._expert else "chevron-right"))
        self._offer_attributes()

    def _feeders(self) -> list[tuple[str, str]]:
        """The outputs that the node's data comes from. A subprocess starts with what its operator gets."""
        process = self._document.process
        name = self.node.name
        while place := process.place_of(name):
            wires = place[0].subprocesses[place[1]].into(name)
            if not any(wire.source == BOUNDARY for wire in wires):
                return [(wire.source, wire.output) for wire in wires]
            name = place[0].name
        return []

    def _offer_attributes(self) -> None:
        for editor in self.editors.values():
            known = [
                report.attributes.get(port, [])
                for name, port in self._feeders()
                if (report := self._runner.report(name))
            ]
            editor.offer(list(dict.fromkeys(name for names in known for name in names)))

    def _toggle_expert(self) -> None:
        self._expert = not self._expert
        self._fold.setFocus()
        self._fill(self.node)

    def _set(self, name: str, key: str, written: Written) -> None:
        with self._document.edit(f"Change {key.replace('_', ' ')}", (name, key)) as process:
            if node := process.node(name):
                node.parameters[key] = written

    def _set_typed_path(self, name: str, key: str, written: Written) -> None:
        with self._document.choosing():
            self._set(name, key, written)

    def set_path(self, name: str, key: str, path: str) -> None:
        with self._document.choosing(), self._document.edit("Choose a file") as process:
            set_path(process, name, key, path)

    def _set_macros(self, pairs: tuple[tuple[str, str], ...]) -> None:
        with self._document.choosing(), self._document.edit("Change macros", "macros") as process:
            process.macros = dict(pairs)

    def _rename(self, name: str, field: QLineEdit) -> None:
        new_name = storable_text(field.text()).strip()
        if new_name == name or self._document.process.node(name) is None:
            return
        selected = self._canvas.selected()
        self._renaming = True
        with self._canvas.editing("Rename") as (process, _):
            process.rename(name, new_name)
        self._renaming = False
        renamed = self._document.process.node(name) is None
        field.setText(new_name if renamed else name)
        self._canvas.select([new_name if one == name and renamed else one for one in selected])
