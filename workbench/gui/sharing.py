"""Handing work on: bundles and reports."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QHeaderView, QTreeWidget, QTreeWidgetItem

from workbench.engine import bundle
from workbench.engine.events import Done
from workbench.files import free_path
from workbench.gui.background import Background
from workbench.gui.language import tr
from workbench.gui.views.view import ask_where
from workbench.gui.widgets import column, complain, label
from workbench.process.graph import Process
from workbench.wording import listed

if TYPE_CHECKING:
    from workbench.gui.window import Window


class BundleDialog(QDialog):
    """The files that a process reads, by folder, each with a tick."""

    def __init__(self, parent: "Window", files: list[Path]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export a bundle"))
        self.tree, self.items = QTreeWidget(), dict[Path, QTreeWidgetItem]()
        self.tree.setHeaderLabels([tr("File"), tr("Size")])
        self.tree.setAccessibleName(tr("Files that go into the bundle"))
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        folders: dict[Path, QTreeWidgetItem] = {}
        for file in files:
            if file.parent not in folders:
                folders[file.parent] = folder = QTreeWidgetItem(self.tree, [str(file.parent)])
                folder.setFlags(folder.flags() | Qt.ItemFlag.ItemIsAutoTristate)
                folder.setExpanded(len(files) <= 200)
            size = QLocale().formattedDataSize(file.stat().st_size) if file.exists() else ""
            self.items[file] = QTreeWidgetItem(folders[file.parent], [file.name, size])
            self.items[file].setCheckState(0, Qt.CheckState.Checked)
        self.tree.setVisible(bool(files))
        always = label(
            tr("The bundle holds the process, the names of its topics and the record of this run."), wrap=True
        )
        choice = label(
            tr("It also holds these files. Untick any that you may not pass on, such as a licensed corpus."), wrap=True
        )
        choice.setVisible(bool(files))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(always, choice, self.tree, buttons, margin=12, grow=self.tree))
        self.resize(620, 400 if files else 100)

    def left_out(self) -> set[Path]:
        return {file for file, item in self.items.items() if item.checkState(0) != Qt.CheckState.Checked}


class Sharing:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def _in_background(self) -> Background:
        return Background(self._window, lambda message: complain(self._window, message))

    def _suggestion(self) -> Path:
        return self._window.folder() / self._window.document.path.stem

    def export_report(self) -> None:
        window = self._window
        if path := ask_where(window, self._suggestion(), [".html"], tr("Write a report")):
            window.running.start(window.document.process, lambda done: window.say(tr("Saved {path}", path=path)), path)

    def export_bundle(self) -> None:
        """The process runs first, since only that shows which files it reads."""
        process = self._window.document.process
        self._window.running.start(process, lambda done: self._pack(process, done))

    def _pack(self, process: Process, done: Done) -> None:
        window = self._window
        dialog = BundleDialog(window, list(bundle.files_read(process, done.record)))
        accepted, left_out = dialog.exec(), dialog.left_out()
        dialog.deleteLater()
        if path := accepted and ask_where(window, self._suggestion(), [bundle.SUFFIX], tr("Export a bundle")):
            window.say(tr("Writing {name}…", name=path.name))
            self._in_background().do(
                lambda: bundle.write_bundle(process, done.record, path, left_out),
                lambda _: window.say(tr("Saved {path}", path=path)),
            )

    def open_bundle(self, path: Path) -> None:
        """It is unpacked into a new folder beside it, or wherever the user says if that cannot be."""
        window, place = self._window, path.absolute().parent
        if not os.access(place, os.W_OK):
            if not (chosen := QFileDialog.getExistingDirectory(window, tr("Unpack the bundle into"), str(Path.home()))):
                return
            place = Path(chosen)

        def show(unpacked: tuple[Process, bundle.Record, list[str]]) -> None:
            process, _, left_out = unpacked
            assert process.path is not None
            window.open(process.path)
            lacking = " " + tr("Its author left out {files}.", files=listed(left_out, 3))
            window.say(tr("Unpacked into {folder}.", folder=process.folder) + lacking * bool(left_out))

        window.say(tr("Unpacking {name}…", name=path.name))
        self._in_background().do(lambda: bundle.unpack(path, free_path(place / path.stem)), show)
