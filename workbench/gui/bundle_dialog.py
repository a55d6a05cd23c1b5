"""Asking which files go into a bundle."""

import os
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from workbench.engine import bundle
from workbench.engine.carried_lines import Cut, amount_of, cut_for, queries_of, sources_read
from workbench.errors import UserError
from workbench.gui.language import tr, tr_count
from workbench.gui.widgets import column, framed, label, tip
from workbench.process.graph import Process
from workbench.wording import joined, listed

_QUOTING = (".senses.jsonl", ".annotations.jsonl")
MOST_LINES, _MOST_UNFOLDED = 1000, 200


@dataclass(frozen=True)
class Line:
    """One file, or all that are read below a folder."""

    path: Path
    files: list[Path]
    size: int
    is_outside: bool


@dataclass(frozen=True)
class Contents:
    """What may go into the bundle of a process that has run."""

    process: Process
    record: bundle.Record
    lines: list[Line]
    read: dict[str, set[Path]]
    """The files by the operators that read them."""
    amounts: dict[str, str]
    """How much text each query has found. One whose lines are not in the cache is missing."""


def contents_of(process: Process, record: bundle.Record, chosen: Collection[Path]) -> Contents:
    amounts = {}
    for query in queries_of(process):
        with suppress(UserError):
            amounts[query.name] = amount_of(query, record)
    return Contents(process, record, lines_for(process, record, chosen), sources_read(process), amounts)


def lines_for(process: Process, record: bundle.Record, chosen: Collection[Path]) -> list[Line]:
    """A line for each file, or for each folder if those would be too many. It asks the disk about every file."""
    files = list(bundle.files_read(process, record))
    outside = set(bundle.outside_files(process, files, chosen))
    groups: dict[tuple[bool, Path], list[Path]] = defaultdict(list)
    for file in files:
        shown = Path(os.path.realpath(file)) if file in outside else file  # A link's name would hide what it is.
        groups[file in outside, shown].append(file)
    depth = max((len(path.parts) for _, path in groups), default=0)
    while len(groups) > MOST_LINES and depth > 1:
        depth -= 1
        finer, groups = groups, defaultdict(list)
        for (is_outside, path), members in finer.items():
            groups[is_outside, Path(*path.parts[:depth])] += members
    lines = [Line(path, own, sum(map(_size, own)), is_outside) for (is_outside, path), own in groups.items()]
    return sorted(lines, key=lambda line: (not line.is_outside, line.path))


def _folders_of(lines: list[Line], read: dict[str, set[Path]]) -> list[tuple[bool, Path]]:
    """Each with whether it is outside: those of the lines, and those that hold all the files of one reader."""
    found = {(line.is_outside, line.path.parent) for line in lines}
    for files in read.values():
        own = {(line.is_outside, line.path.parent) for line in lines if line.files[0] in files}
        for side in {is_outside for is_outside, _ in own}:
            with suppress(ValueError):  # On several drives.
                found.add((side, Path(os.path.commonpath([path for is_outside, path in own if is_outside == side]))))
    return sorted(found, key=lambda one: (not one[0], one[1]))


def _size(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_size
    return 0


class BundleDialog(QDialog):
    """The files that a process reads, by folder, each with a tick. Those from outside start without one."""

    def __init__(self, parent: QWidget, contents: Contents, disabled: list[str]) -> None:
        super().__init__(parent)
        self._contents, lines = contents, contents.lines
        self.setWindowTitle(tr("Export a bundle"))
        self._lines: list[tuple[Line, QTreeWidgetItem]] = []
        self.tree = QTreeWidget()
        self.tree.setHeaderLabels([tr("File"), tr("Size")])
        self.tree.setAccessibleName(tr("Files that go into the bundle"))
        self.tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._fill(lines)
        self.items = {line.path: item for line, item in self._lines}

        self.with_lines = QCheckBox(tr("Carry the &lines instead of the corpus"))
        self._warning = label("", "bad", wrap=True)

        always = tr("The bundle holds the process, the names of its topics and the record of this run.")
        parts: list[QWidget] = [label(always, wrap=True)]
        if disabled:
            text = tr("Operators that lead to no result are disabled in it: {names}.", names=listed(disabled, 5))
            parts.append(label(text, wrap=True))
        if lines:
            text = tr("It also holds these files. Untick any that you may not pass on, such as a licensed corpus.")
            parts.append(label(text, wrap=True))
        if outside := sum(len(line.files) for line in lines if line.is_outside):
            text = tr_count(
                outside,
                "{n} file lies outside the folder of the process, and you have not chosen it yourself. "
                "It goes in only if you tick it. Without it, the bundle does not run.",
                "{n} files lie outside the folder of the process, and you have not chosen them yourself. "
                "They go in only if you tick them. Without them, the bundle does not run.",
            )
            self._warning.setText(text)
        parts.append(self._warning)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(tr("Export…"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.outcome = label("", wrap=True)
        offer = framed(column(self.with_lines, self.outcome, margin=8, spacing=3), "card")
        self.setLayout(column(*parts, self.tree, offer, buttons, margin=12, grow=self.tree))
        self.tree.setVisible(bool(lines))
        self.resize(660, 480 if lines else 100)
        offer.setVisible(bool(cut_for(contents.process, contents.read, self._all_files()).queries))
        # A folder's tick changes all of its files, and each of them is reported.
        self._ticked = QTimer(self, singleShot=True, interval=0)
        self._ticked.timeout.connect(self._explain)
        self.tree.itemChanged.connect(lambda: self._ticked.start())
        self.with_lines.toggled.connect(lambda: self._explain())
        self._explain()

    def _all_files(self) -> set[Path]:
        return {file for line in self._contents.lines for file in line.files}

    def _possible_cut(self) -> Cut:
        return cut_for(self._contents.process, self._contents.read, self.left_out())

    def cut(self) -> Cut | None:
        """If the bundle is to carry lines instead of a corpus."""
        return cut if self.with_lines.isChecked() and (cut := self._possible_cut()).queries else None

    def _explain(self) -> None:
        cut = self._possible_cut()
        self.with_lines.setEnabled(bool(cut.queries))
        outside = {file for line in self._contents.lines if line.is_outside for file in line.files}
        if self.cut():
            outside = outside.difference(*(self._contents.read[name] for name in (*cut.queries, *cut.disabled)))
        self._warning.setVisible(bool(outside))
        if not cut.queries:
            sentences = [tr("Untick the corpus first. The bundle can then hold just the lines that were found in it.")]
        elif not self.with_lines.isChecked():
            sentences = [tr("As it is, the bundle runs only for those who have the unticked files.")]
        else:
            amounts = (joined(": ", [name, self._contents.amounts.get(name, "")]) for name in cut.queries)
            sentences = [
                tr("It holds the lines with their metadata ({amounts}).", amounts=joined("; ", amounts)),
                tr("All after the query runs without the corpus. No file of the corpus goes in, nor a list of them."),
            ]
            if cut.disabled:
                sentences.append(tr("Disabled, since they need it: {names}.", names=listed(cut.disabled, 5)))
        quoting = [file.name for file in self._all_files() - self.left_out() if file.name.endswith(_QUOTING)]
        if cut.queries and quoting:
            sentences.append(tr("Lines of the corpus are also quoted in {files}.", files=listed(sorted(quoting), 3)))
        self.outcome.setText(" ".join(sentences))

    def _fill(self, lines: list[Line]) -> None:
        """A folder stands inside the nearest other one that holds it, so that one tick leaves out a whole corpus."""
        folders: dict[tuple[bool, Path], QTreeWidgetItem] = {}
        for is_outside, path in _folders_of(lines, self._contents.read):
            above = next((one for one in path.parents if (is_outside, one) in folders), None)
            parent = folders[is_outside, above] if above else self.tree.invisibleRootItem()
            folder = folders[is_outside, path] = QTreeWidgetItem(
                parent, [str(path.relative_to(above) if above else path)]
            )
            folder.setToolTip(0, tip(str(path)))
            folder.setFlags(folder.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            folder.setExpanded(len(lines) <= _MOST_UNFOLDED)
        for line in lines:
            key = line.is_outside, line.path.parent
            name = line.path.name
            if len(line.files) > 1:
                name = tr_count(len(line.files), "{folder} ({n} file)", "{folder} ({n} files)", folder=name)
            item = QTreeWidgetItem(folders[key], [name, QLocale().formattedDataSize(line.size)])
            item.setCheckState(0, Qt.CheckState.Unchecked if line.is_outside else Qt.CheckState.Checked)
            self._lines.append((line, item))

    def left_out(self) -> set[Path]:
        unticked = (line for line, item in self._lines if item.checkState(0) != Qt.CheckState.Checked)
        return {file for line in unticked for file in line.files}
