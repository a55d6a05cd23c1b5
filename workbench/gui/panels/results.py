"""The page that shows one output of one operator, in the view that its type names."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.gui.asking.bars import CorpusBar
from workbench.gui.asking.head import Head
from workbench.gui.asking.lineage import Lineage, load_result
from workbench.gui.background import Background
from workbench.gui.correcting import correct, corrected_outlet
from workbench.gui.document import Document
from workbench.gui.language import tr, translated
from workbench.gui.panels.source import SourcePanel
from workbench.gui.runner import Runner
from workbench.gui.views.view import View, prepared_view
from workbench.gui.widgets import ANY, button, column, empty, framed, label, row, split
from workbench.linguistics.corpus.corrections import Corrections
from workbench.process.disk import look_nowhere
from workbench.process.editing import reader_for
from workbench.process.graph import Node, Process, Written
from workbench.process.questions import Item, Outlet, Question, Traceable, ask, deliver, feed
from workbench.process.registry import declaration, operators
from workbench.process.settings import read_settings
from workbench.process.usual_questions import CORRECT_METADATA, FIGURE, FILTER, READ_CORPUS, TEI_QUERY

_OF_A_PART = (FILTER, "sample", "corpus:bar_chart", "corpus:keyness")
"""Their own settings do not tell what they show."""


def _prepared(stored: Any) -> tuple[Result, type[View]]:
    value = load_result(stored)
    return value, prepared_view(value)


class ResultPage(QWidget):
    """It is also its view's `Host`."""

    run_wanted = Signal()
    refresh_wanted = Signal()
    operator_wanted = Signal(str)
    question_asked = Signal(ANY)
    sources_wanted = Signal(ANY, ANY)
    """With the names of the nodes to run, and what to do then."""
    moved = Signal()
    """It shows another output."""

    def __init__(self, name: str, port: str, document: Document, runner: Runner) -> None:
        super().__init__()
        self.name, self.port = name, port
        self._document = document
        self._runner = runner
        self._lineage = Lineage(document, runner)
        self.view: View | None = None
        self.is_awaited = False
        """Whether a run for it is under way or waits its turn."""
        self._stored: Any = ()
        self._signature = self._title = ""
        self._earlier: list[Outlet] = []
        """What it showed before `become`. Undo leads back there."""
        self._uncorrected: Outlet | None = None
        """If it shows a corrected corpus, what that is made from."""
        self._corrected = corrected_outlet(document.process, Outlet(name, port))
        self._wrote_file = False
        self._background = Background(self, self._say)
        self._why_behind, again = label(""), button(tr("Run again"), self.run_wanted.emit)
        self.banner = framed(row(self._why_behind, again, None, margin=5), "banner")
        self.head = Head(self, self._lineage)
        self._tracing = Background(self, self.head.complain)
        self.source: SourcePanel | None = None
        self._body = column()
        self._parts = split((framed(self._body), 3))
        self.setLayout(column(self.banner, self.head, self._parts, grow=self._parts, spacing=0))
        self._say(tr("Opening…"))
        document.changed.connect(self.follow)
        runner.changed.connect(self.follow)
        self.follow()

    @property
    def is_current(self) -> bool:
        return self._runner.report(self.name) is not None

    @property
    def is_filtered(self) -> bool:
        return self.view is not None and self.view.is_filtered

    @property
    def outlet(self) -> Outlet:
        return self._lineage.outlet(self.name, self.port)

    def title(self) -> str:
        """The node's name, unless that is only its operator's and the settings tell more."""
        if self._title and self.view and not self.is_current:  # It still shows the answer to the former settings.
            return self._title
        keeps_name = re.fullmatch(rf"{operators()[CORRECT_METADATA].title}( \(\d+\))?", self.name)
        self._title = self._title_of(self._uncorrected if self._uncorrected and keeps_name else self.outlet)
        return self._title

    def _title_of(self, outlet: Outlet) -> str:
        operator = self._lineage.operator(outlet.name)
        if operator is None:
            return outlet.name
        told = ""
        is_unnamed = re.fullmatch(rf"{re.escape(operator.title)}( \(\d+\))?", outlet.name)
        if is_unnamed and operator.key in _OF_A_PART and (narrowing := self._lineage.narrowing(outlet)):
            return narrowing if operator.key == FILTER else f"{narrowing}: {operator.title}"
        if is_unnamed and isinstance(operator, Traceable):
            drawn = self._lineage.counted_by(outlet) if operator.key == FIGURE else None
            told = translated(operator.caption() or (drawn[0].caption() if drawn else ""))
            if told and operator.key != FIGURE and (part := self._lineage.part_of_corpus(outlet)):
                told = f"{told}, {part}"
        is_first_output = outlet.port == operator.outputs[0].names([])[0]
        return told or (outlet.name if is_first_output else f"{outlet.name}: {outlet.port}")

    def _follow_corrections(self) -> None:
        """A corpus's page goes on to Correct Metadata when that is put behind it, and back when it is taken away."""
        process = self._document.process
        if self._uncorrected and not process.node(self.name):
            self.name, self.port = self._uncorrected.name, self._uncorrected.port
        elif not self._corrected and (corrected := corrected_outlet(process, self.outlet)):
            self.name, self.port = corrected.name, corrected.port
        node = process.node(self.name)
        is_corrected = node is not None and node.key == CORRECT_METADATA
        self._uncorrected = self._lineage.inputs(self.name).get("corpus") if is_corrected else None
        self._corrected = corrected_outlet(process, self.outlet)

    def follow(self) -> None:
        """Show the node's latest result, or else say that the one shown is out of date."""
        signatures = self._document.signatures
        if self.name not in signatures:  # It may have been renamed.
            self.name = next((name for name, found in signatures.items() if found == self._signature), self.name)
        if self.name not in signatures and self._earlier:
            earlier = self._earlier.pop()
            self.name, self.port, self._stored = earlier.name, earlier.port, ()
        self._follow_corrections()
        report = self._runner.report(self.name)
        shows_own_change = self._wrote_file and signatures.get(self.name) == self._signature
        is_running = report is None and (self._runner.busy or self.is_awaited)
        self.banner.setVisible(report is None and not (is_running or shows_own_change))
        self._why_behind.setText(
            tr("The process has changed since this result was made.")
            if self._signature
            else tr("The run stopped before it made this result.")
        )
        progress = self._runner.under_way
        share = progress.share if is_running else 0.0
        self.head.show_state(report.summary if report else "", is_running, share)
        if self.view is None and share:
            self._saying.setText(f"{progress.name}: {translated(progress.doing) or f'{share:.0%}'}")
        if report:
            self._signature = signatures[self.name]
            if (stored := report.stored.get(self.port)) != self._stored:
                self._stored = stored
                self._background.do(lambda: _prepared(stored), self._show)
            elif self.view:
                self.head.follow_query()

    def _say(self, message: str) -> None:
        empty(self._body)
        self.view = None
        self._saying = label(message, "faint", wrap=True)
        self._saying.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._body.addWidget(self._saying)
        if message != tr("Opening…"):
            self._stored = ()

    def _show(self, prepared: tuple[Result, type[View]]) -> None:
        value, view = prepared
        was_typing = self.head.is_typed_in
        self.head.show_value(value)
        if self.view is None:
            self._background.soon(partial(self._show_view, value, view, was_typing))
        else:
            self._show_view(value, view, was_typing)

    def _show_view(self, value: Result, view: type[View], was_typing: bool) -> None:
        if type(self.view) is view and self.view.adopt(value):
            return
        earlier, self.view = self.view, view.opened(value, self)
        self.view.take_charge()
        if earlier:
            self.view.resume(earlier)
        empty(self._body)
        self._body.addWidget(self.view)
        if self.source:
            self.source.hide()
        self.setFocusProxy(self.head if isinstance(self.head.bar, CorpusBar) and not self.view.is_edited else self.view)
        if self.isVisible():
            (self.head if was_typing else self).setFocus()

    def _owner(self, process: Process, key: str) -> Node | None:
        """The nearest operator, from this one back, that has such a parameter."""
        place = process.place_of(self.name)
        names = [self.name]
        for name in names:
            node = process.node(name)
            operator = declaration(node.key) if node else None
            if operator and any(parameter.key == key for parameter in operator.parameters):
                return node
            if place:
                parent, number = place
                names += [wire.source for wire in parent.subprocesses[number].into(name) if wire.source not in names]
        return None

    def setting(self, key: str) -> Any:
        node = self._owner(self._document.process, key)
        operator = declaration(node.key) if node else None
        if not (node and operator):
            raise UserError("The operator that made this result is no longer in the process.")
        return read_settings(node, operator, self._document.process, look_nowhere).values[key]

    def set_parameter(self, key: str, written: Written, text: str) -> None:
        was_current = self.is_current or self._runner.busy
        with self._document.edit(text) as process:
            if node := self._owner(process, key):
                node.parameters[key] = written
        if was_current:
            self.refresh_wanted.emit()

    def file_changed(self, key: str = "") -> None:
        self._wrote_file = True  # This view shows the change already; all others are now out of date.
        self._document.touch()
        self._signature = self._document.signatures.get(self.name, "")
        process = self._document.process
        name = owner.name if (owner := self._owner(process, key)) else self.name
        self._runner.forget(
            {name} | {node.name for node in process.graph.nodes if name in process.graph.upstream(node.name)}
        )

    def refresh(self) -> None:
        self.refresh_wanted.emit()

    def continue_with(self, key: str) -> None:
        self.operator_wanted.emit(key)

    def ask(self, question: Question) -> None:
        self.head.complain("")
        self.question_asked.emit(question)

    def turn_to(self, outlet: Outlet) -> None:
        """Show another output in place of this one."""
        with self._document.edit(tr("Wire a result")) as process:
            deliver(process, outlet)
        if outlet.name != self.name:
            self._earlier.append(self.outlet)
        self.name, self.port = outlet.name, outlet.port
        self.follow()
        self.moved.emit()

    def become(self, question: Question) -> bool:
        before, node = self.outlet, self._lineage.node(self.name)
        try:
            if node and node.key == question.key:
                with self._document.edit(tr("Change a parameter")) as process:
                    if own := process.node(self.name):
                        own.parameters |= question.parameters
                return True
            with self._document.edit(f"Add {operators()[question.key].title}") as process:
                outlet = ask(process, question)
        except UserError as error:
            self.head.complain(error.message)
            return False
        self._earlier.append(before)
        self.name, self.port = outlet.name, outlet.port
        self.moved.emit()
        return True

    def column_headings(self) -> dict[str, str] | None:
        found = self._lineage.counted_by(self.outlet)
        return found[0].headings(found[1].port) if found else None

    def show_evidence(self, item: Item, column: str = "") -> None:
        if not self.is_current:  # Its row would be read with other settings than those that made it.
            self.head.complain(tr("The process has changed since this result was made. Run it again first."))
        elif found := self._lineage.counted_by(self.outlet):
            operator, outlet = found
            inputs = self._lineage.inputs(outlet.name)
            self._tracing.do(partial(operator.evidence, outlet.port, item, column, inputs), self._ask_for_lines)

    def _ask_for_lines(self, question: Question | None) -> None:
        if question:
            self.ask(question)
        else:
            self.head.complain(tr("There are no lines to show for this."))

    def show_source(self, lines: ExampleSet, line: int, only_if_open: bool = False) -> None:
        if only_if_open and not (self.source and self.source.isVisible()):
            return
        if self.source is None:
            self._parts.addWidget(source := SourcePanel())
            self.source = source
            self._parts.setSizes([self.width() * 3 // 5, self.width() * 2 // 5])
        self.source.show()
        sources = [self._whole_texts(outlet) for outlet in self._lineage.sources(self.outlet)]

        def show() -> None:
            stored = list(map(self._lineage.stored, sources))
            loaded = (rows for rows in map(load_result, stored) if isinstance(rows, ExampleSet))
            if self.source:
                self.source.show_line((rows for rows in loaded if not rows.is_concordance), lines, line)

        if all(map(self._lineage.stored, sources)):
            show()
        else:
            self.source.say(tr("Opening…"))
            self.sources_wanted.emit({outlet.name for outlet in sources}, show)

    def _whole_texts(self, source: Outlet) -> Outlet:
        """TEI Query keeps only its lines, so a reader of the same files is added."""
        node = self._lineage.node(source.name)
        if node is None or node.key != TEI_QUERY or not self._document.process.graph.node(node.name):
            return source
        shared = {one.key for one in operators()[READ_CORPUS].parameters} - {"unit"}
        parameters = {key: value for key, value in node.parameters.items() if key in shared}
        question = Question(
            READ_CORPUS, self._lineage.inputs(node.name), parameters | {"path": node.parameters["file"]}, is_kept=False
        )
        with self._document.edit("Add Read Corpus") as process:
            return ask(process, question)

    def describe_files(self, table: str) -> None:
        try:
            with self._document.choosing(), self._document.edit(tr("Read a table of metadata")) as process:
                path, reader = self.setting("path") / table, self._owner(process, "path")
                assert reader is not None
                key, parameter = reader_for(path)
                feed(process, reader, "metadata", Question(key, parameters={parameter: path.as_posix()}))
        except UserError as error:
            self.head.complain(error.message)
        else:
            self.run_wanted.emit()

    def describes_files(self, table: str) -> bool:
        reader = self._owner(self._document.process, "path")
        given = self._lineage.inputs(reader.name).get("metadata") if reader else None
        if given is None:
            return False
        path = os.path.normpath(self.setting("path") / table)
        feeding = filter(None, (self._lineage.operator(one.name) for one in self._lineage.upstream(given)))
        values = (value for operator in feeding for value in operator.settings.values())
        return any(isinstance(value, Path) and os.path.normpath(value) == path for value in values)

    def correct_metadata(self, change: Callable[[Corrections], Corrections]) -> None:
        outlet = correct(self._document, self.outlet, change)
        if outlet != self.outlet:
            self.name, self.port = outlet.name, outlet.port
            self.moved.emit()
            self.refresh()

    @property
    def folder(self) -> Path:
        return self._document.path.parent if self._document.has_file else Path.home()
