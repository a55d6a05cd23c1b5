"""The main window: its pages, and opening and saving."""

import time
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QMessageBox

from workbench.errors import UserError
from workbench.files import data_folder, safe_name, shipped, write_file
from workbench.gui.answering import Answering
from workbench.gui.autosave import Abandoned
from workbench.gui.commands import Commands
from workbench.gui.document import Document
from workbench.gui.language import LANGUAGES, SETTING, later, tr, translated, wanted_language
from workbench.gui.opening_corpora import OpeningCorpora
from workbench.gui.pages import Pages
from workbench.gui.panels.start_page import StartPage
from workbench.gui.runner import Runner
from workbench.gui.running import Running
from workbench.gui.sharing import Sharing
from workbench.gui.theme import apply_theme, symbol
from workbench.gui.timely_disk import TimelyDisk
from workbench.gui.tour import Tour
from workbench.gui.views.view import ask_where
from workbench.gui.widgets import column, complain, framed
from workbench.gui.workspace import Workspace
from workbench.process import saving

_PROCESSES = later("Processes and bundles (*.rmp *.zip);;All files (*)")
_RECENT_FILES = 10
SYSTEM, LIGHT, DARK = LOOKS = (later("As the system"), later("Light"), later("Dark"))


def window_settings(parent: QObject | None = None) -> QSettings:
    return QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat, parent)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = window_settings(self)
        self.set_look()
        self._said = 0.0
        self._disk = TimelyDisk(self)
        self.document = Document(self)
        self.runner = Runner(self.document)
        self.start_page = StartPage()
        self.workspace = Workspace(self.document, self.runner)
        self.tabs = Pages()
        self.tabs.addTab(self.start_page, symbol("home-outline"), tr("Start"))
        self.tabs.addTab(self.workspace, symbol("sitemap-outline"), tr("Process"))
        self.running = Running(self.document, self.runner, self.workspace, self.tabs)
        self.answering = Answering(self.document, self.running, self.tabs)
        self.corpora = OpeningCorpora(self.document, self.answering, self.start_page, self.settings, self)
        self.sharing = Sharing(self, self.document, self.running, self.folder)
        self.tour = Tour(self.document, self.workspace, self.running, self.tabs)
        self.setCentralWidget(framed(column(self.tour, self.tabs.whole, spacing=0, grow=self.tabs.whole)))
        self.commands = Commands(self, LOOKS)

        self.answering.added.connect(self.workspace.canvas.keep_in_view)
        self.start_page.new_wanted.connect(self.new)
        self.start_page.browse_wanted.connect(self.browse)
        for signal in (self.start_page.file_wanted, self.tour.file_wanted, self.sharing.unpacked):
            signal.connect(self.open)
        self.tour.ended.connect(lambda: self.settings.setValue("toured", True))
        self.start_page.recovery_wanted.connect(self._recover)
        self.workspace.process_dropped.connect(self.open, Qt.ConnectionType.QueuedConnection)
        for signal in (
            self.running.message,
            self.sharing.message,
            self.workspace.canvas.message,
            self.document.trouble,
        ):
            signal.connect(self.say)
        self.document.changed.connect(self._show_title)
        self.document.history.indexChanged.connect(self._drop_old_message)
        self.document.history.cleanChanged.connect(self._show_title)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

        self.statusBar().setSizeGripEnabled(False)
        self.resize(QSize(1500, 900).boundedTo(self.screen().availableSize()))
        if self.height() < 900:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        for restore, key in ((self.restoreGeometry, "geometry"), (self.workspace.restoreState, "panels")):
            if isinstance(state := self.settings.value(key), QByteArray):
                restore(state)
        self.document.start()
        self.start_page.refresh(self.recent())
        self.start_page.setFocus()

    def say(self, message: str) -> None:
        self._said = time.monotonic()
        self.statusBar().showMessage(translated(message))

    def _drop_old_message(self) -> None:
        """After an edit, what was said before it may no longer hold."""
        if time.monotonic() - self._said > 0.5 and not self.runner.busy:
            self.statusBar().clearMessage()

    def set_look(self, look: str = "") -> None:
        if look:
            self.settings.setValue("look", look)
        look = str(self.settings.value("look", SYSTEM))
        dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark if look == SYSTEM else look == DARK
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        apply_theme(application, dark)

    def choose_language(self, code: str) -> None:
        """With no code, that of the system."""
        self.settings.setValue(SETTING, code)
        name = LANGUAGES[wanted_language(self.settings)]
        self.say(tr("The language will be {name} from the next start of the program.", name=name))

    def _follow_system(self) -> None:
        self.set_look()

    def recent(self) -> list[Path]:
        """Without those that are gone. One on a drive that does not answer at once stays."""
        self._disk.refresh()
        paths = []
        for path in map(Path, str(self.settings.value("recent", "")).splitlines()):
            with suppress(OSError, ValueError):
                if (found := self._disk.look(path)) is None or found.is_file:
                    paths.append(path)
        return paths

    def new(self) -> None:
        if self.may_leave():
            self.document.start()
            self._show_process()

    def browse(self) -> None:
        if chosen := QFileDialog.getOpenFileName(self, tr("Open a process"), str(self.folder()), tr(_PROCESSES))[0]:
            self.open(Path(chosen))

    def open(self, path: Path) -> None:
        """An example opens as a copy."""
        if path.suffix.lower() == ".zip":
            self.sharing.open_bundle(path)
            return
        try:
            saving.load(path)
            if not self.may_leave():
                return
            process = saving.load(path)  # Leaving may have saved over it.
        except UserError as error:
            complain(self, translated(error.message))
            return
        if path.resolve().is_relative_to(shipped("processes").resolve()):
            self.document.start(saving.moved(process, None), path.stem)
        else:
            self.document.start(process)
            self._remember()
        self._show_process()
        if problem := next((problem for problem in self.document.problems if problem.blocks), None):
            self.workspace.show_problem(problem)

    def save(self) -> bool:
        return self._save(self.document.path) if self.document.has_file else self.save_as()

    def save_as(self) -> bool:
        path = ask_where(self, self.folder() / self.document.path.name, [".rmp"], tr("Save the process"))
        return path is not None and self._save(path)

    def export_picture(self) -> None:
        if path := ask_where(self, self.folder() / safe_name(self.document.path.stem), [".png", ".svg", ".pdf"]):
            try:
                write_file(path, lambda spare: self.workspace.canvas.mirror.save_picture(spare, path.suffix.lower()))
            except UserError as error:
                complain(self, translated(error.message))
            else:
                self.say(tr("Saved {path}", path=path))

    def show_corpora(self) -> None:
        from workbench.gui.corpora_dialog import CorporaDialog

        dialog = CorporaDialog(self, self.runner.dismiss)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_leave():
            event.ignore()
            return
        self.settings.setValue("geometry", self.saveGeometry())
        self.settings.setValue("panels", self.workspace.saveState())
        self.settings.sync()
        self.runner.close()
        self.workspace.canvas.close()
        self.document.close()

    def _commit_views(self) -> None:
        for page in self.running.pages():
            if page.view:
                page.view.commit()

    def _save(self, path: Path) -> bool:
        self._commit_views()
        try:
            self.document.save(path)
        except UserError as error:
            complain(self, translated(error.message))
            return False
        self._remember()
        self.say(tr("Saved {path}", path=path))
        return True

    def may_leave(self) -> bool:
        self._commit_views()
        if not self.document.modified:
            return True
        buttons = QMessageBox.StandardButton
        question = tr("Save your work on '{name}' first?", name=self.document.path.stem)
        box = QMessageBox(
            QMessageBox.Icon.Question,
            tr("Unsaved work"),
            question,
            buttons.Save | buttons.Discard | buttons.Cancel,
            self,
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setDefaultButton(buttons.Save)
        if not self.document.has_file and saving.has_sidecars(self.document.process):
            box.setInformativeText(tr("Unless you save it, its annotations and fetched hits are lost too."))
        answer = box.exec()
        box.deleteLater()
        if answer == buttons.Discard:
            self.document.restore_sidecars()
        return self.save() if answer == buttons.Save else answer == buttons.Discard

    def _recover(self, left: Abandoned) -> None:
        if self.may_leave():
            try:
                self.document.recover(left)
            except UserError as error:
                complain(self, translated(error.message))
            else:
                self._show_process()

    def _show_process(self) -> None:
        self.start_page.refresh(self.recent())
        self.tabs.setCurrentWidget(self.workspace)
        self.workspace.canvas.fit()
        self.workspace.canvas.setFocus()
        self.say("")

    def folder(self) -> Path:
        if self.document.has_file:
            return self.document.path.parent
        return next((path.parent for path in self.recent()), Path.home())

    def _remember(self) -> None:
        paths = list(dict.fromkeys([self.document.path, *self.recent()]))[:_RECENT_FILES]
        self.settings.setValue("recent", "\n".join(map(str, paths)))
        self.start_page.refresh(paths)

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.document.path.stem}[*] – Latent Workbench")
        self.setWindowModified(self.document.modified)
