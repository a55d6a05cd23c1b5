"""From a question to its page: the operators are added and run, and taken back if they give no answer."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from workbench.errors import UserError
from workbench.gui.document import Document
from workbench.gui.language import tr, translated
from workbench.gui.pages import Pages
from workbench.gui.panels.results import ResultPage
from workbench.gui.running import Running
from workbench.gui.widgets import complain
from workbench.process.checking import Problem
from workbench.process.questions import Outlet, Question, ask
from workbench.process.registry import operators


class Answering(QObject):
    added = Signal()

    def __init__(self, document: Document, running: Running, tabs: Pages) -> None:
        super().__init__(tabs)
        self._document, self._running, self._tabs = document, running, tabs
        self._answers: list[ResultPage] = []
        running.page_opened.connect(self._listen_to)
        document.changed.connect(self._close_undone)

    def _listen_to(self, page: ResultPage) -> None:
        page.question_asked.connect(lambda question: self.ask(question, page))
        page.head.change_wanted.connect(partial(self._change, page))
        page.sources_wanted.connect(partial(self._running.run_for, page, partial(self._tell, page)))

    def ask(self, question: Question | Outlet, origin: ResultPage | None = None) -> None:
        """Without a page that it came from, a question that fails stays in the process, where it can be mended."""
        document, before = self._document, self._document.process
        try:
            outlet = self._add(question) if isinstance(question, Question) else question
        except UserError as error:
            self._complain(origin, error.message)
            return
        after, page = document.process, self._running.page_of(outlet.name, outlet.port)
        self._answers.append(page)
        self.added.emit()

        def failed(problem: Problem) -> None:
            if origin not in self._running.pages():
                if page in self._running.pages():
                    self._running.close(page)
                self._running.blame(problem)
                return
            if after is not before and document.process is after:
                document.history.undo()
            if page in self._running.pages() and page.view is None:
                self._running.close(page)
            self._complain(origin, problem.message)

        self._running.run_for(page, failed)

    def _add(self, question: Question) -> Outlet:
        with self._document.edit(f"Add {operators()[question.key].title}") as process:
            return ask(process, question)

    def _complain(self, page: ResultPage | None, message: str) -> None:
        if page is None:
            complain(self._tabs, translated(message))
        else:
            self._tabs.turn_to(page)
            page.head.complain(message)
            page.setFocus()

    def _change(self, page: ResultPage, name: str, key: str, value: str) -> None:
        with self._document.edit(tr("Change a parameter")) as process:
            if node := process.node(name):
                node.parameters[key] = value
        self._running.run_for(page, partial(self._tell, page))

    def _tell(self, page: ResultPage, problem: Problem) -> None:
        if page in self._running.pages():
            page.head.complain(problem.message)

    def _close_undone(self) -> None:
        self._answers = [page for page in self._running.pages() if page in self._answers]
        for page in self._answers:
            if self._document.process.node(page.name) is None:
                self._running.close(page)
