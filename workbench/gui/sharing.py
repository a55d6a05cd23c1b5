"""Handing work on: bundles and reports."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.engine import bundle
from workbench.engine.carried_lines import from_lines
from workbench.engine.events import Done
from workbench.errors import UserError
from workbench.files import free_path
from workbench.gui.background import Background
from workbench.gui.bundle_dialog import BundleDialog, Contents, contents_of
from workbench.gui.document import Document
from workbench.gui.language import tr, translated
from workbench.gui.report_dialog import ReportDialog
from workbench.gui.runner import Report
from workbench.gui.running import Running
from workbench.gui.views.view import ask_where
from workbench.gui.widgets import ANY, complain
from workbench.process.editing import up_to
from workbench.process.graph import BOUNDARY, Process
from workbench.process.pruning import newly_disabled, without_unused_files
from workbench.wording import listed


class Sharing(QObject):
    message = Signal(str)
    unpacked = Signal(ANY)
    """With the path of the process."""

    def __init__(self, window: QWidget, document: Document, running: Running, folder: Callable[[], Path]) -> None:
        """`folder` gives the place that dialogs start in."""
        super().__init__(window)
        self._window, self._document, self._running, self._folder = window, document, running, folder

    def _in_background(self) -> Background:
        return Background(self, lambda message: complain(self._window, message))

    def _suggestion(self) -> Path:
        return self._folder() / self._document.path.stem

    def _say_saved(self, path: Path) -> None:
        self.message.emit(tr("Saved {path}", path=path))

    def export_report(self) -> None:
        """Of the results that are open, or without any of those that are wired. Among several, the user chooses."""
        process = self._document.process
        enabled = {node.name for node in process.root.walk() if node.enabled}
        opened = {(page.name, page.port): page.title() for page in self._running.pages() if page.name in enabled}
        wires = sorted(process.graph.into(BOUNDARY), key=lambda wire: (len(wire.input), wire.input))
        wired = [(wire.source, wire.output) for wire in wires if wire.source in enabled]
        offered = {output: output in opened or not opened for output in [*opened, *wired]}
        outputs = list(offered)
        if not outputs:
            complain(self._window, tr("There is no result to report. Run the process first."))
        elif len(outputs) > 1:
            dialog = ReportDialog(self._window, offered, opened)
            outputs = dialog.chosen() if dialog.exec() else []
            dialog.deleteLater()
        if path := outputs and ask_where(self._window, self._suggestion(), [".html"], tr("Write a report")):
            needed = up_to(process, {name for name, _ in outputs})
            self._running.start(needed, lambda done: self._say_saved(path), Report(path, outputs))

    def export_bundle(self) -> None:
        """The process runs first, since only that shows which files it reads."""
        whole, chosen = self._document.process, self._document.chosen_paths()
        try:
            process = without_unused_files(whole)
        except UserError as error:
            complain(self._window, translated(error.message))
            return

        def list_files(done: Done) -> None:
            self._in_background().do(
                lambda: contents_of(process, done.record, chosen),
                lambda contents: self._ask_what_to_pack(contents, newly_disabled(whole, process)),
            )

        self._running.start(process, list_files)

    def _ask_what_to_pack(self, contents: Contents, disabled: list[str]) -> None:
        dialog = BundleDialog(self._window, contents, disabled)
        accepted = dialog.exec()
        left_out, cut = dialog.left_out(), dialog.cut()
        dialog.deleteLater()
        path = ask_where(self._window, self._suggestion(), [bundle.SUFFIX], tr("Export a bundle")) if accepted else None
        if path is None:
            return
        outside = [file for line in contents.lines if line.is_outside for file in line.files]

        def pack(process: Process, record: bundle.Record) -> None:
            self.message.emit(tr("Writing {name}…", name=path.name))
            self._in_background().do(
                lambda: bundle.write_bundle(process, record, path, left_out, outside), lambda _: self._say_saved(path)
            )

        if cut is None:
            pack(contents.process, contents.record)
            return

        def run_from_lines(process: Process) -> None:
            self._running.start(process, lambda done: pack(process, done.record | {bundle.LINES_OF: cut.queries}))

        folder = self._document.autosave.folder / "lines"
        self._in_background().do(lambda: from_lines(contents.process, contents.record, cut, folder), run_from_lines)

    def open_bundle(self, path: Path) -> None:
        """It is unpacked into a new folder, inside one that the user chooses."""
        beside = path.absolute().parent
        start = beside if os.access(beside, os.W_OK) else Path.home()
        title = tr("Where shall the folder for {name} be made?", name=path.name)
        if not (place := QFileDialog.getExistingDirectory(self._window, title, str(start))):
            return

        def show(unpacked: tuple[Process, bundle.Record, list[str]]) -> None:
            process, record, left_out = unpacked
            self.unpacked.emit(process.path)
            sentences = [tr("Unpacked into {folder}.", folder=process.folder)]
            if record.get(bundle.LINES_OF):
                sentences.append(tr("It holds the lines, but not their corpus. What needs the corpus is disabled."))
            if left_out:
                sentences.append(tr("Its author left out {files}.", files=listed(left_out, 3)))
            self.message.emit(" ".join(sentences))

        self.message.emit(tr("Unpacking {name}…", name=path.name))
        self._in_background().do(lambda: bundle.unpack(path, free_path(Path(place, path.stem))), show)
