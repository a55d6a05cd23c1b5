"""What Run means in the window: how far a run goes, and which results open after it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QMessageBox

from workbench.engine.events import Done, Failed
from workbench.engine.permissions import DOWNLOAD
from workbench.gui.asking.lineage import Lineage
from workbench.gui.document import Document
from workbench.gui.language import tr, translated
from workbench.gui.pages import Pages
from workbench.gui.panels.results import ResultPage
from workbench.gui.runner import Report, Runner
from workbench.gui.theme import operator_icon
from workbench.gui.widgets import ANY
from workbench.gui.workspace import Workspace
from workbench.process.checking import Problem, has_effect
from workbench.process.editing import breakpoints, up_to
from workbench.process.fixes import is_loose
from workbench.process.graph import Process
from workbench.process.questions import Outlet
from workbench.wording import Section, declared, listed


class Running(QObject):
    message = Signal(str)
    paused_changed = Signal()
    page_opened = Signal(ANY)

    def __init__(self, document: Document, runner: Runner, workspace: Workspace, tabs: Pages) -> None:
        super().__init__(tabs)
        self._document, self._runner, self._workspace, self._tabs = document, runner, workspace, tabs
        self._passed: set[str] = set()
        self._refresh_due = False
        self._again: Callable[[], None] | None = None
        self._failed: Callable[[Problem], None] | None = None
        self._waiting: list[Callable[[], None]] = []
        runner.ended.connect(self._ended)
        tabs.close_wanted.connect(self.close)
        document.replaced.connect(self._reset)
        document.changed.connect(self._title_pages)
        document.rewritten.connect(self._refresh)
        workspace.canvas.output_wanted.connect(self.show_output)

    @property
    def paused(self) -> bool:
        return bool(self._passed)

    def pages(self) -> list[ResultPage]:
        return [page for page in self._tabs.results() if isinstance(page, ResultPage)]

    def run(self) -> None:
        """Up to the next breakpoint, or to the end. What has run before comes from the cache."""
        self._document.look_again()
        for problem in self._document.problems:
            if not problem.blocks and problem.fix and not any(other.blocks for other in self._document.problems):
                self._workspace.fix(problem)  # No result is wired: wire the last operator.
        process = self._document.process
        if not process.graph.nodes:
            self.message.emit(tr("There is nothing to run yet. Drag an operator onto the canvas."))
        elif stop := next(((name, shown) for name, shown in breakpoints(process) if name not in self._passed), None):
            self.start(up_to(process, stop[1]), lambda done: self._pause(*stop))
        else:
            self.start(process, self._deliver)

    def stop(self) -> None:
        self._waiting = []
        for page in self.pages():
            page.is_awaited = False
        self._runner.stop()
        self._set_passed(set())

    def show_output(self, name: str, port: str = "") -> None:
        """Run up to this node, since a file that it reads may have changed, and open the output."""
        if not self._runner.busy:
            self.start(up_to(self._document.process, {name}), lambda done: self._open(name, port))
        elif self._runner.report(name):
            self._open(name, port)
        else:
            self.message.emit(tr("{name} has not run yet.", name=name))

    def close_page(self, place: int) -> None:
        self.close(self._tabs.widget(place))

    def close(self, page: object) -> None:
        if isinstance(page, ResultPage):
            self._tabs.remove(page)
            page.deleteLater()

    def run_for(
        self,
        page: ResultPage,
        failed: Callable[[Problem], None],
        names: set[str] | None = None,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        """Run up to the page's node, or to these, as soon as no other run is under way.

        What goes wrong is told to `failed`, and turns no page.
        """

        def begin() -> None:
            if page not in self.pages():
                self._go_on()
                return
            page.is_awaited = False
            part = up_to(self._document.process, names or {page.name})
            if problem := next((problem for problem in self._document.check(part) if problem.blocks), None):
                page.follow()
                failed(problem)
                self._go_on()
            else:
                self.start(part, lambda done: then() if page in self.pages() else None)
                self._failed = failed

        page.is_awaited = True
        page.follow()
        self._waiting.append(begin)
        self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self._runner.busy:
            self._waiting.pop(0)()

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self, process: Process, then: Callable[[Done], object], report: Report | None = None) -> None:
        self._document.disk.refresh()
        if problem := next((problem for problem in self._document.check(process) if problem.blocks), None):
            self.blame(problem)
        else:
            self.message.emit(tr("Running…"))
            self._again = partial(self.start, process, then, report)
            self._runner.run(process, then, report)

    def _ask(self, failure: Failed, again: Callable[[], None], anew: Callable[[], None]) -> None:
        """`again` repeats the run, and `anew` follows a change of the process."""
        buttons, roles = QMessageBox.StandardButton, QMessageBox.ButtonRole
        title = tr("Allow this?") if failure.grant else failure.name
        box = QMessageBox(QMessageBox.Icon.Question, title, translated(failure.sentence), buttons.Cancel, self._tabs)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(buttons.Cancel)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def allow() -> None:
            self._runner.grants.append(failure.grant)
            again()

        def change() -> None:
            with self._document.edit(tr("Change a parameter")) as process:
                if node := process.node(failure.name):
                    node.parameters |= failure.instead
            anew()

        if failure.grant.startswith(DOWNLOAD):
            box.setInformativeText(tr("With 'words' nothing is downloaded, but senses are found much less well."))
            box.addButton(tr("Download"), roles.AcceptRole).clicked.connect(allow)
        elif failure.grant:
            box.setInformativeText(tr("Allow it only if you trust this process."))
            box.addButton(tr("Allow"), roles.AcceptRole).clicked.connect(allow)
        if failure.instead:
            values = listed(declared(Section.CHOICE, value) for value in failure.instead.values())
            box.addButton(tr("Go on with {values}", values=values), roles.ActionRole).clicked.connect(change)
        box.open()

    def blame(self, problem: Problem) -> None:
        self._tabs.setCurrentWidget(self._workspace)
        self._workspace.show_problem(problem)
        self.message.emit(f"{problem.operator}: {translated(problem.message)}")

    def _ended(self, outcome: Done | Failed | None) -> None:
        again, self._again = self._again, None
        failed, self._failed = self._failed, None
        QTimer.singleShot(0, self, self._go_on)
        if isinstance(outcome, Done):
            self.message.emit(translated(outcome.notice) or tr("Done."))
            if self._refresh_due:
                QTimer.singleShot(0, self, self._refresh)
            return
        self._refresh_due = False
        self._set_passed(set())
        if outcome and failed and not (outcome.grant or outcome.instead):
            self.message.emit("")
            failed(Problem(outcome.name or self._document.process.root.name, outcome.message))
        elif outcome and failed and again:
            self._ask(outcome, again, self._refresh)
        elif outcome:
            self.blame(Problem(outcome.name or self._document.process.root.name, outcome.message))
            if (outcome.grant or outcome.instead) and again:
                self._ask(outcome, again, self.run)
        else:
            self.message.emit(tr("Stopped. What was finished is kept."))

    def _pause(self, name: str, shown: set[str]) -> None:
        self._set_passed(self._passed | {name})
        for one in sorted(shown):
            self._open(one, "")
        self.message.emit(tr("Paused at the breakpoint of {name}. Press Continue to go on.", name=name))

    def _deliver(self, done: Done) -> None:
        self._set_passed(set())
        graph = self._document.process.graph
        pages = [self._open(outlet.name, outlet.port) for outlet in self._each_once(done)]
        # An operator that was just added at the end is what the user wants to see, wired to a result or not.
        loose = [self._open(node.name, "") for node in graph.nodes if is_loose(graph, node) and not has_effect(node)]
        if page := next(filter(None, loose[::-1] + pages), None):
            self._tabs.turn_to(page)

    def _each_once(self, done: Done) -> list[Outlet]:
        """The numbers, chart and figure of one operator share a page. One that is open stays, or else the first."""
        lineage, shown = Lineage(self._document, self._runner), {page.outlet for page in self.pages()}
        outlets = [Outlet(delivery.operator, delivery.port) for delivery in done.results]
        chosen: dict[Outlet, Outlet] = {}
        for outlet in sorted(outlets, key=lambda one: (one not in shown, one.port != "figure")):
            chosen.setdefault((lineage.numbers_and_chart(outlet) or [outlet])[0], outlet)
        return [one for one in outlets if one in chosen.values() or one in shown or one.port == "figure"]

    def _set_passed(self, passed: set[str]) -> None:
        self._passed = passed
        self.paused_changed.emit()

    def _open(self, name: str, port: str) -> ResultPage | None:
        """The page of an output, or with no port of the node's first."""
        report = self._runner.report(name)
        port = port or next(iter(report.sizes if report else ()), "")
        if not report or port not in report.sizes:
            self.message.emit(tr("{name} has changed since it ran, is disabled, or makes nothing there.", name=name))
            return None
        return self.page_of(name, port)

    def page_of(self, name: str, port: str) -> ResultPage:
        """It is turned to, and shows the output once that has been made."""
        page = next((page for page in self.pages() if (page.name, page.port) == (name, port)), None)
        if page is None:
            page = ResultPage(name, port, self._document, self._runner)
            page.run_wanted.connect(lambda: self.show_output(page.name, page.port))
            page.refresh_wanted.connect(self._refresh)
            page.operator_wanted.connect(partial(self._continue, page))
            page.moved.connect(self._title_pages)
            self._tabs.addTab(page, "")
            self._title_pages()
            self.page_opened.emit(page)
        self._tabs.turn_to(page)
        return page

    def _continue(self, page: ResultPage, key: str) -> None:
        process, canvas = self._document.process, self._workspace.canvas
        if not (place := process.place_of(page.name)):
            self.message.emit(tr("{name} is no longer in the process.", name=page.name))
            return
        following = (process.node(wire.target) for wire in place[0].subprocesses[place[1]].out_of(page.name))
        name = next((node.name for node in following if node and node.key == key), "")
        if not name:
            canvas.reveal(page.name)
            name = canvas.add(key)
        self.show_output(name)

    def _title_pages(self) -> None:
        for page in self.pages():
            page.follow()
            if node := self._document.process.node(page.name):
                self._tabs.set_title(page, operator_icon(node.key), page.title())

    def _refresh(self) -> None:
        """Bring the open pages up to date, without turning to any."""
        self._refresh_due = self._runner.busy
        part = up_to(self._document.process, {page.name for page in self.pages()})
        if self._runner.busy:
            return
        if problem := next((problem for problem in self._document.check(part) if problem.blocks), None):
            self.message.emit(f"{problem.operator}: {translated(problem.message)}")
        else:
            self._runner.run(part, lambda done: None)

    def _reset(self) -> None:
        self._set_passed(set())
        self._waiting = []
        for page in reversed(self.pages()):
            self.close(page)
