"""Opening a corpus from the Start page, and searching one from there."""

import os
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QSettings
from PySide6.QtWidgets import QFileDialog

from workbench.errors import UserError
from workbench.gui.answering import Answering
from workbench.gui.document import Document
from workbench.gui.language import tr
from workbench.gui.panels.start_page import StartPage
from workbench.gui.views.overview import TABLES
from workbench.process.disk import look_nowhere
from workbench.process.editing import reader_for
from workbench.process.graph import Node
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


class OpeningCorpora(QObject):
    def __init__(
        self,
        document: Document,
        answering: Answering,
        page: StartPage,
        settings: QSettings,
        may_leave: Callable[[], bool],
    ) -> None:
        super().__init__(page)
        self._document, self._answering, self._page = document, answering, page
        self._settings, self._may_leave = settings, may_leave
        page.corpus_wanted.connect(self.choose)
        page.search_wanted.connect(self.open)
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

    def open(self, path: Path | None, query: str = "") -> None:
        """None is the sample corpus. Unless the open process reads it already, a new one begins."""
        path = path and _or_its_table(path)
        try:
            corpus: Outlet | Question | None = self._in_process(path)
            if corpus is None:
                if path and not path.exists():
                    raise UserError("The folder {path} does not exist.", path=path)
                corpus = _reading(path, bool(path and path.is_dir()))
                if not self._may_leave():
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

    def _in_process(self, path: Path | None) -> Outlet | None:
        """With the corrections to its metadata, if there are any."""
        graph = self._document.process.graph
        for node in (node for node in graph.nodes if node.enabled and self._reads(node, path)):
            following = (graph.node(wire.target) for wire in graph.out_of(node.name))
            last = next((one for one in following if one and one.key == CORRECT_METADATA), node)
            if operator := declaration(last.key):
                return Outlet(last.name, operator.outputs[0].name)
        return None

    def _reads(self, node: Node, path: Path | None) -> bool:
        operator = declaration(node.key)
        if path is None or operator is None or "query" in node.parameters:
            return path is None and node.key == _SAMPLE
        values = read_settings(node, operator, self._document.process, look_nowhere).values
        files = (values[one.attribute] for one in operator.parameters if type(one) is File)
        return any(os.path.normpath(file) == os.path.normpath(path) for file in files)
