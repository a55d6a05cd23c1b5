"""The window's menus, toolbar and shortcuts."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Protocol

from PySide6.QtCore import QObject, QPoint, QSettings, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QToolBar

from workbench.gui import manual_addresses
from workbench.gui.document import Document
from workbench.gui.error_report import ErrorReport
from workbench.gui.language import LANGUAGES, SETTING, later, tr
from workbench.gui.manual.window import ManualWindow
from workbench.gui.pages import Pages
from workbench.gui.panels.results import ResultPage
from workbench.gui.runner import Runner
from workbench.gui.running import Running
from workbench.gui.sharing import Sharing
from workbench.gui.theme import symbol
from workbench.gui.tour import Tour
from workbench.gui.views.view import History
from workbench.gui.workspace import Workspace

Keys = QKeySequence.StandardKey
ALWAYS, IN_PROCESS, ON_CANVAS = range(3)
"""Where a shortcut works: everywhere, on the process's page, or while the canvas has the keyboard."""


class Commanded(Protocol):
    """What the commands need of the window that holds them."""

    settings: QSettings
    document: Document
    runner: Runner
    running: Running
    sharing: Sharing
    tour: Tour
    workspace: Workspace
    tabs: Pages

    def menuBar(self) -> QMenuBar: ...
    def new(self) -> None: ...
    def browse(self) -> None: ...
    def save(self) -> bool: ...
    def save_as(self) -> bool: ...
    def show_corpora(self) -> None: ...

    def export_picture(self) -> None: ...
    def close(self) -> bool: ...
    def set_look(self, look: str) -> None: ...
    def choose_language(self, code: str) -> None: ...


class Commands(QObject):
    def __init__(self, window: Commanded, looks: Sequence[str]) -> None:
        super().__init__(window.tabs)
        self._window = window
        self.actions: dict[str, QAction] = {}
        """By their English names."""
        self.error_report = ErrorReport(window.tabs, window.document, window.runner)
        self._needs: list[tuple[QAction, Callable[[], object]]] = []
        workspace, running = window.workspace, window.running
        canvas = workspace.canvas
        history = self._history
        menus = window.menuBar()
        add = self._add

        menu = menus.addMenu(tr("&File"))
        add(menu, later("&New"), window.new, Keys.New, "file-outline")
        add(menu, later("&Open…"), window.browse, Keys.Open, "folder-open-outline")
        add(menu, later("&Save"), window.save, Keys.Save, "content-save-outline")
        add(menu, later("Save &as…"), window.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        add(menu, later("&Export the canvas as a picture…"), window.export_picture)
        add(menu, later("Export a &bundle…"), window.sharing.export_bundle, needs=lambda: not window.runner.busy)
        add(menu, later("Write a &report…"), window.sharing.export_report, needs=lambda: not window.runner.busy)
        add(menu, later("Corpora on this co&mputer…"), window.show_corpora, needs=lambda: not window.runner.busy)
        menu.addSeparator()
        add(menu, later("&Close this result"), lambda: running.close_page(window.tabs.currentIndex()), "Ctrl+W")
        add(menu, later("&Quit"), window.close, "Ctrl+Q")

        def anything() -> bool:
            return bool(canvas.selected() or canvas.selected_notes() or canvas.selected_wires())

        menu = menus.addMenu(tr("&Edit"))
        add(menu, later("&Undo"), lambda: history().undo(), Keys.Undo, "undo", needs=lambda: history().canUndo())
        add(
            menu,
            later("&Redo"),
            lambda: history().redo(),
            ["Ctrl+Shift+Z", "Ctrl+Y"],
            "redo",
            needs=lambda: history().canRedo(),
        )
        menu.addSeparator()
        add(menu, later("Cu&t"), canvas.cut, Keys.Cut, where=ON_CANVAS, needs=anything)
        add(menu, later("&Copy"), canvas.copy, Keys.Copy, where=ON_CANVAS, needs=anything)
        add(menu, later("&Paste"), canvas.paste, Keys.Paste, where=ON_CANVAS)
        add(menu, later("&Delete"), canvas.delete, ["Del", "Backspace"], where=ON_CANVAS, needs=anything)
        add(menu, later("Select &all"), canvas.select_all, Keys.SelectAll, where=ON_CANVAS)
        menu.addSeparator()
        add(menu, later("Add an &operator…"), canvas.offer_operators, ["Ctrl+Space", "Ins"], where=IN_PROCESS)
        add(menu, later("Add a &note"), canvas.add_note, "Ctrl+Shift+N", "note-plus-outline", IN_PROCESS)
        add(menu, later("Tidy the &layout"), canvas.tidy, "Ctrl+L", "auto-fix", IN_PROCESS)

        menu = menus.addMenu(tr("&Operator"))
        add(
            menu,
            later("&Look inside, or at its output"),
            canvas.open_current,
            ["Return", "Enter"],
            where=ON_CANVAS,
            needs=canvas.current,
        )
        add(menu, later("&Parameters"), workspace.edit_parameters, "Ctrl+P", where=IN_PROCESS)
        add(menu, later("&Connect…"), canvas.offer_wires, "Ctrl+K", where=IN_PROCESS, needs=canvas.current)
        add(menu, later("Re&name"), self._rename, "F2", where=IN_PROCESS, needs=canvas.current)
        add(menu, later("&Enable or disable"), canvas.toggle_enabled, "Ctrl+E", where=IN_PROCESS, needs=canvas.selected)
        add(
            menu, later("&Breakpoint after it"), canvas.toggle_breakpoint, "F7", where=IN_PROCESS, needs=canvas.selected
        )
        up_to_here = lambda: running.show_output(canvas.selected()[0])  # noqa: E731
        add(menu, later("Run &up to here"), up_to_here, "Ctrl+F5", where=IN_PROCESS, needs=canvas.current)
        self._operator_actions = menu.actions()

        menu = menus.addMenu(tr("&Run"))
        add(menu, later("&Run"), running.run, ["F5", "Ctrl+R"], needs=lambda: not window.runner.busy)
        add(menu, later("&Stop"), running.stop, "Shift+F5", "stop", needs=lambda: window.runner.busy or running.paused)

        menu = menus.addMenu(tr("&View"))
        add(menu, later("&Process"), self._to_canvas, "Ctrl+1")
        add(menu, later("&Search operators"), self._search, "Ctrl+F", where=IN_PROCESS)
        add(menu, later("Up one &level"), canvas.leave, "Alt+Up", where=IN_PROCESS)
        add(menu, later("Zoom &in"), lambda: canvas.viewer.zoom_by(1.25), ["Ctrl++", "Ctrl+="], where=IN_PROCESS)
        add(menu, later("Zoom &out"), lambda: canvas.viewer.zoom_by(0.8), "Ctrl+-", where=IN_PROCESS)
        add(menu, later("Zoom to &fit"), canvas.fit, "Ctrl+0", where=IN_PROCESS)
        menu.addSeparator()
        menu.addMenu(tr("P&anels")).addActions([dock.toggleViewAction() for dock in workspace.docks.values()])
        colours = menu.addMenu(tr("&Colours"))
        group = QActionGroup(self)
        for look in looks:
            action = add(colours, look, partial(window.set_look, look))
            action.setCheckable(True)
            action.setChecked(look == window.settings.value("look", looks[0]))
            group.addAction(action)
        self._add_languages(menu.addMenu(tr("Lan&guage")))

        menu = menus.addMenu(tr("&Help"))
        add(menu, later("&Help on this"), lambda: self.manual_window.open_at(self._place_in_manual()), "F1")
        add(menu, later("&Manual"), lambda: self.manual_window.open_at(manual_addresses.START))
        add(menu, later("&Search the manual"), self._search_manual, "Shift+F1")
        add(menu, later("Take the &tour"), window.tour.begin)
        add(menu, later("&Copy a report of errors"), self.error_report.copy)

        self._add_toolbar()
        for signal in (
            canvas.selection_changed,
            window.runner.changed,
            running.paused_changed,
            window.tabs.currentChanged,
        ):
            signal.connect(self._update)
        canvas.viewer.menu_wanted.connect(self._context_menu)

    @cached_property
    def manual_window(self) -> ManualWindow:
        return ManualWindow(self._window.tabs.window())

    def _place_in_manual(self) -> str:
        """For what has the keyboard, or else for what the current page shows."""
        workspace, page = self._window.workspace, self._window.tabs.currentWidget()
        focused = QApplication.focusWidget()
        page = next((one for one in self._window.running.pages() if focused and one.isAncestorOf(focused)), page)
        shown = workspace.form if page is workspace else getattr(page, "view", None) or page
        return manual_addresses.of_widget(focused) or manual_addresses.of_widget(shown) or manual_addresses.START

    def _search_manual(self) -> None:
        self.manual_window.open_at(self.manual_window.address)
        self.manual_window.begin_search()

    def _history(self) -> History:
        page = self._window.tabs.currentWidget()
        own = page.view.history if isinstance(page, ResultPage) and page.view else None
        return own if own and (own.canUndo() or own.canRedo()) else self._window.document.history

    def _add(
        self,
        menu: QMenu,
        text: str,
        command: Callable[[], object],
        keys: Keys | str | Sequence[str] = (),
        icon: str = "",
        where: int = ALWAYS,
        needs: Callable[[], object] = lambda: True,
    ) -> QAction:
        window = self._window
        action = menu.addAction(tr(text))
        action.triggered.connect(lambda: command())
        if isinstance(keys, str):
            keys = [keys]
        action.setShortcuts(keys if isinstance(keys, Keys) else [QKeySequence(one) for one in keys])
        if icon:
            action.setIcon(symbol(icon))
        action.setToolTip(f"{action.iconText()} ({action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)})")
        if where == ON_CANVAS:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            window.workspace.canvas.viewer.addAction(action)
        self._needs.append(
            (action, lambda: (where == ALWAYS or window.tabs.currentWidget() is window.workspace) and needs())
        )
        self.actions[text.replace("&", "").rstrip("…")] = action
        return action

    def _add_languages(self, menu: QMenu) -> None:
        group = QActionGroup(self)
        chosen = self._window.settings.value(SETTING, "")
        for code, name in ({"": tr("As the system")} | LANGUAGES).items():
            action = group.addAction(menu.addAction(name))
            action.setData(code)
            action.setCheckable(True)
            action.setChecked(code == (chosen if chosen in LANGUAGES else ""))
        group.triggered.connect(lambda action: self._window.choose_language(action.data()))

    def _add_toolbar(self) -> None:
        bar = self.toolbar = QToolBar(tr("Toolbar"), movable=False)
        bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        bar.setIconSize(QSize(18, 18))
        self._window.tabs.setCornerWidget(bar, Qt.Corner.TopRightCorner)
        self.actions["Run"].setIcon(symbol("play", "white"))
        self.actions["Run"].setIconVisibleInMenu(False)
        for names in (("New", "Open", "Save"), ("Undo", "Redo"), ("Add a note", "Tidy the layout")):
            bar.addActions([self.actions[name] for name in names])
            bar.addSeparator()
        for name in ("Run", "Stop"):
            bar.addAction(self.actions[name])
            bar.widgetForAction(self.actions[name]).setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)  # type: ignore[attr-defined]
        bar.widgetForAction(self.actions["Run"]).setProperty("primary", True)

    def _update(self) -> None:
        for action, needs in self._needs:
            action.setEnabled(bool(needs()))
        self.actions["Run"].setText(tr("&Continue") if self._window.running.paused else tr("&Run"))

    def _context_menu(self, point: QPoint) -> None:
        menu = QMenu(self._window.tabs)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        general = [self.actions[name] for name in ("Add an operator", "Add a note", "Tidy the layout", "Zoom to fit")]
        menu.addActions(self._operator_actions if self._window.workspace.canvas.selected() else general)
        menu.addSeparator()
        menu.addActions([self.actions[name] for name in ("Cut", "Copy", "Paste", "Delete")])
        menu.popup(point)

    def _to_canvas(self) -> None:
        self._window.tabs.setCurrentWidget(self._window.workspace)
        self._window.workspace.canvas.setFocus()

    def _search(self) -> None:
        self._window.workspace.bring_up("Operators")
        self._window.workspace.operators.search.setFocus()
        self._window.workspace.operators.search.selectAll()

    def _rename(self) -> None:
        self._window.workspace.bring_up("Parameters")
        self._window.workspace.form.name_field.setFocus()
        self._window.workspace.form.name_field.selectAll()
