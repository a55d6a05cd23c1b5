"""Opening a corpus from the Start page, and searching one from there."""

import os
from itertools import islice
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QFileDialog

from workbench.errors import UserError
from workbench.gui.answering import Answering
from workbench.gui.document import Document
from workbench.gui.language import tr
from workbench.gui.panels.start_page import StartPage
from workbench.gui.views.overview import TABLES
from workbench.process import saving
from workbench.process.disk import look_nowhere
from workbench.process.editing import reader_for
from workbench.process.graph import Node, Process
from workbench.process.parameters import File
from workbench.process.questions import Outlet, Question
from workbench.process.registry import declaration
from workbench.process.settings import read_settings
from workbench.process.usual_questions import CORRECT_METADATA, READ_CORPUS, lines_of

_SAMPLE = "corpus:sample_corpus"
_SETTING, _RECENT = "corpora", 6


def _reading(path: Path | None, is_folder: bool) -> Question:
    """A file that cannot be read stops nothing, since the overview lists it."""
    if path is None:
        return Question(_SAMPLE, is_kept=False)
    key, parameter = (READ_CORPUS, "path") if is_folder else reader_for(path)
    parameters = {parameter: path.as_posix()} | ({"skip_broken_files": "true"} if key == READ_CORPUS else {})
    return Question(key, parameters=parameters, is_kept=False)


def _or_its_table(path: Path) -> Path:
    """A folder that holds one table and nothing else stands for that table."""
    try:
        inside = list(islice((one for one in path.iterdir() if not one.name.startswith(".")), 2))
    except OSError:
        return path
    return inside[0] if len(inside) == 1 and inside[0].suffix.lower() in TABLES else path


def _reads(process: Process, node: Node, path: Path | None) -> bool:
    operator = declaration(node.key)
    if path is None or operator is None or "query" in node.parameters:
        return path is None and node.key == _SAMPLE
    values = read_settings(node, operator, process, look_nowhere).values
    files = (values[one.attribute] for one in operator.parameters if type(one) is File)
    return any(os.path.normpath(file) == os.path.normpath(path) for file in files)


def _corpus_in(process: Process, path: Path | None) -> Outlet | None:
    """With the corrections to its metadata, if there are any."""
    graph = process.graph
    for node in (node for node in graph.nodes if node.enabled and _reads(process, node, path)):
        following = (graph.node(wire.target) for wire in graph.out_of(node.name))
        last = next((one for one in following if one and one.key == CORRECT_METADATA), node)
        if operator := declaration(last.key):
            return Outlet(last.name, operator.outputs[0].name)
    return None


def _describes(file: Path, path: Path) -> bool:
    """Whether this saved process gives the corpus a table of metadata, or corrections."""
    try:
        corpus = _corpus_in(process := saving.load(file), path)
    except UserError:
        return False
    return corpus is not None and bool(process.graph.into(corpus.name))


class Processes(Protocol):
    def recent(self) -> list[Path]: ...

    def open(self, path: Path) -> None: ...

    def may_leave(self) -> bool: ...


class OpeningCorpora(QObject):
    def __init__(
        self,
        document: Document,
        answering: Answering,
        page: StartPage,
        settings: QSettings,
        processes: Processes,
    ) -> None:
        super().__init__(page)
        self._document, self._answering, self._page = document, answering, page
        self._settings, self._processes = settings, processes
        page.corpus_wanted.connect(self.choose)
        page.search_wanted.connect(self.search)
        page.show_corpora(self._recent())

    def _recent(self) -> list[Path]:
        return list(map(Path, str(self._settings.value(_SETTING, "")).splitlines()))

    def choose(self, is_folder: bool = True) -> None:
        start = str(next((path.parent for path in self._recent()), Path.home()))
        if is_folder:
            chosen = QFileDialog.getExistingDirectory(self._page, tr("Choose the folder with your texts"), start)
        else:
            chosen = QFileDialog.getOpenFileName(self._page, tr("Choose a file or an archive with texts"), start)[0]
        if chosen:
            self.open(Path(chosen))

    def search(self, path: Path | None, query: str) -> None:
        """Metadata that the user has added lies in a process, so the latest such one is opened first."""
        studies = (file for file in self._processes.recent() if path and _describes(file, path))
        if not _corpus_in(self._document.process, path) and (study := next(studies, None)):
            self._processes.open(study)
            if self._document.path != study:
                return
        self.open(path, query)

    def open(self, path: Path | None, query: str = "") -> None:
        """None is the sample corpus. Unless the open process reads it already, a new one begins."""
        path = path and _or_its_table(path)
        try:
            corpus: Outlet | Question | None = _corpus_in(self._document.process, path)
            if corpus is None:
                if path and not path.exists():
                    raise UserError("The folder {path} does not exist.", path=path)
                corpus = _reading(path, bool(path and path.is_dir()))
                if not self._processes.may_leave():
                    return
                self._document.start(name=path.name.partition(".")[0] or "Untitled" if path else "Untitled")
        except UserError as error:
            self._page.complain(error.message)
            return
        self._page.complain("")
        if path:
            recent = list(dict.fromkeys([path, *self._recent()]))[:_RECENT]
            self._settings.setValue(_SETTING, "\n".join(map(str, recent)))
            self._page.show_corpora(recent)
        with self._document.choosing():
            self._answering.ask(lines_of(corpus, query) if query else corpus)
