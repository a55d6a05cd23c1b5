"""The page on which a process is built: the canvas, and the panels around it."""

from pathlib import Path

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from workbench.data.example_set import ExampleSet
from workbench.engine.bundle import is_bundle
from workbench.errors import UserError
from workbench.gui.asking.lineage import load_result
from workbench.gui.background import Background
from workbench.gui.canvas.canvas import Canvas
from workbench.gui.document import Document
from workbench.gui.language import later, tr, translated
from workbench.gui.panels.editors import choose_path
from workbench.gui.panels.form import Form
from workbench.gui.panels.help import Help
from workbench.gui.panels.palette import Palette
from workbench.gui.panels.problems import Problems
from workbench.gui.runner import Runner
from workbench.gui.views.example_set import ExampleSetView
from workbench.gui.views.table import TablePanel
from workbench.gui.widgets import ANY, column, empty, framed, label
from workbench.process import File
from workbench.process.checking import Problem
from workbench.process.editing import reader_for, up_to
from workbench.process.registry import declaration, operators

Area = Qt.DockWidgetArea
_MOST_DROPPED = 20
_Reading = tuple[str, dict[str, str]]
"""The key of an operator, and the parameter that names a file for it."""


def _sorted_out(dropped: list[Path]) -> Path | list[_Reading | UserError]:
    """The first process or bundle among the files. Without one, how each is read, or why it is not."""
    found: list[_Reading | UserError] = []
    for path in dropped:
        if path.suffix.lower() == ".rmp" or is_bundle(path):
            return path
        try:
            key, parameter = reader_for(path)
            found.append((key, {parameter: path.as_posix()}))
        except UserError as error:
            found.append(error)
    return found


class Workspace(QMainWindow):
    process_dropped = Signal(ANY)

    def __init__(self, document: Document, runner: Runner) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self._document, self._runner = document, runner
        self.canvas = Canvas(document, runner)
        self.operators = Palette()
        self.form = Form(self.canvas, runner)
        self.help = Help()
        self.problems = Problems(document, runner)
        self._preview = column(margin=2)
        self._previewed: object = ()
        self._background = Background(self, self._preview_text)
        self.setCentralWidget(self.canvas)
        self.setFocusProxy(self.canvas)
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.docks = {
            name: self._dock(name, widget, area)
            for name, widget, area in (
                (later("Operators"), self.operators, Area.LeftDockWidgetArea),
                (later("Parameters"), self.form, Area.RightDockWidgetArea),
                (later("Help"), framed(column(self.help, margin=4)), Area.RightDockWidgetArea),
                (later("Problems"), self.problems, Area.BottomDockWidgetArea),
                (later("Preview"), framed(self._preview), Area.BottomDockWidgetArea),
            )
        }
        for name in ("Problems", "Preview"):  # Their tabs are their titles.
            self.docks[name].setTitleBarWidget(QWidget())
        self.tabifyDockWidget(self.docks["Problems"], self.docks["Preview"])
        self.docks["Problems"].raise_()
        self.operators.setMinimumWidth(
            max(self.fontMetrics().horizontalAdvance(one.title) for one in operators().values()) + 84
        )
        self.form.setMinimumWidth(270)
        self.problems.setMinimumHeight(76)
        self.resizeDocks([self.docks["Parameters"], self.docks["Help"]], [300, 220], Qt.Orientation.Vertical)
        self.resizeDocks([self.docks["Problems"]], [110], Qt.Orientation.Vertical)

        self.operators.chosen.connect(self.canvas.add)
        self.operators.pointed.connect(lambda key: self.help.show_operator(operators()[key]))
        self.operators.tree.carried.connect(self.canvas.hover_operator)
        self.operators.tree.dropped.connect(self.canvas.drop_operator)
        self.canvas.selection_changed.connect(lambda: self.help.show_operator(declaration(self.form.node.key)))
        self.canvas.selection_changed.connect(self._show_preview)
        self.canvas.editor_wanted.connect(self.edit_parameters)
        self.canvas.viewer.files_dropped.connect(self._take_files)
        self.form.attributes_wanted.connect(self._run_for)
        self.problems.pointed.connect(self.show_problem)
        self.problems.fix_wanted.connect(self.fix)
        self.problems.counted.connect(self._title_problems)
        self.docks["Preview"].visibilityChanged.connect(lambda: self._show_preview())
        runner.changed.connect(self._show_preview)

    def _dock(self, name: str, widget: QWidget, area: Area) -> QDockWidget:
        dock = QDockWidget(tr(name), self)
        dock.setObjectName(name)
        features = QDockWidget.DockWidgetFeature
        dock.setFeatures(features.DockWidgetMovable | features.DockWidgetClosable)
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        return dock

    def _title_problems(self, count: int) -> None:
        title = tr("Problems")
        self.docks["Problems"].setWindowTitle(f"{title} ({count})" if count else title)

    def bring_up(self, name: str) -> None:
        self.docks[name].show()
        self.docks[name].raise_()

    def edit_parameters(self, key: str = "") -> None:
        self.bring_up("Parameters")
        self.form.focus(key)

    def show_problem(self, problem: Problem) -> None:
        self.bring_up("Problems")
        self.canvas.reveal(problem.operator)
        if problem.parameter:
            self.edit_parameters(problem.parameter)

    def fix(self, problem: Problem) -> None:
        node = self._document.process.node(problem.operator)
        operator = declaration(node.key) if node else None
        if problem.fix and problem.fix.apply:
            with self.canvas.editing(problem.fix.label) as (process, _):
                problem.fix.apply(process)
            self.canvas.keep_in_view()
        elif operator:
            parameter = next(one for one in operator.parameters if one.key == problem.parameter)
            assert isinstance(parameter, File)
            if path := choose_path(self, parameter, folder=bool(problem.fix and problem.fix.wants_folder)):
                self.form.set_path(problem.operator, parameter.key, path.as_posix())

    def _run_for(self, names: set[str]) -> None:
        """Quietly run what these nodes need, to learn what they make."""
        if not names:
            self.canvas.message.emit(tr("Connect the input first. Its attributes are then offered here."))
        elif not self._runner.busy:
            self._runner.run(up_to(self._document.process, names), lambda done: None)

    def _take_files(self, paths: list[Path], at: QPointF) -> None:
        """Finding their readers means opening files and searching folders, so it is done in the background."""
        opened = self._document.autosave
        background = Background(self, self.canvas.message.emit)

        def take(found: Path | list[_Reading | UserError]) -> None:
            background.deleteLater()
            if isinstance(found, Path):
                self.process_dropped.emit(found)
            elif self._document.autosave is opened:  # Else another process has been opened meanwhile.
                self._add_readers(found, at)

        background.do(lambda: _sorted_out(paths[:_MOST_DROPPED]), take)

    def _add_readers(self, found: list[_Reading | UserError], at: QPointF) -> None:
        added = set()
        for place, reading in enumerate(found):
            if isinstance(reading, UserError):
                self.canvas.message.emit(translated(reading.message))
                continue
            key, parameters = reading
            with self._document.choosing():
                added.add(self.canvas.add(key, at + QPointF(0, 150 * place), None, **parameters))
        if ready := added - {problem.operator for problem in self._document.problems}:
            self.bring_up("Preview")
            self._run_for(ready)
        elif added:
            self.edit_parameters()

    def _preview_text(self, text: str) -> None:
        empty(self._preview)
        self._preview.addWidget(label(text, "faint", wrap=True))

    def _show_preview(self) -> None:
        """The first output of the selected node."""
        if not self.docks["Preview"].widget().isVisible() or self.docks["Preview"].visibleRegion().isEmpty():
            return
        node = self.canvas.current()
        report = self._runner.report(node.name) if node else None
        stored = next(iter(report.stored.values()), None) if report else None
        status = self._runner.statuses()[node.name].shown if node else ""
        subject = stored or status
        if subject == self._previewed:
            return
        self._previewed = subject

        def show(value: ExampleSet | str) -> None:
            if isinstance(value, ExampleSet):
                empty(self._preview)
                self._preview.addWidget(TablePanel(value, None, tr("Preview")))
            else:
                self._preview_text(translated(value))

        def fetch() -> ExampleSet | str:
            if not stored:
                return status or tr("Select an operator that has run to see its data here.")
            value = load_result(stored)
            if isinstance(value, ExampleSet):
                ExampleSetView.prepare(value)
            return value if isinstance(value, ExampleSet) else value.describe()

        self._background.do(fetch, show)
