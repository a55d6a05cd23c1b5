"""Small widgets that many panels use. They translate messages, and show users' text as text, never as markup."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QSplitter,
    QToolButton,
    QWidget,
)

from workbench.gui.language import tr, translated
from workbench.gui.theme import symbol

ANY: Any = object
"""The type of a signal's argument that is some Python value."""


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    widget = QLabel(translated(text), wordWrap=wrap)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(60)  # One long path must not widen the panel.
    return widget


def tell(widget: QLabel, text: str, role: str = "faint") -> None:
    widget.setText(translated(text))
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def tip(text: str) -> str:
    """For a tool tip, which would take text that looks like HTML for HTML."""
    return f"<qt>{html.escape(translated(text)[:1500]).replace(chr(10), '<br>')}</qt>" if text else ""


def caption(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return translated(text).replace("&", "&&")


def button(text: str, action: Callable[[], object], primary: bool = False) -> QPushButton:
    widget = QPushButton(caption(text))
    widget.setProperty("primary", primary)
    widget.clicked.connect(lambda: action())
    return widget


def tool(icon: str, name: str, action: Callable[[], object], with_text: bool = False) -> QToolButton:
    widget = QToolButton()
    widget.setIcon(symbol(icon))
    widget.setText(caption(name))
    widget.setAccessibleName(name)
    widget.setToolTip("" if with_text else tip(name))
    if with_text:
        widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    widget.clicked.connect(lambda: action())
    return widget


def chip(text: str, remove: Callable[[], object]) -> QToolButton:
    """What some lines are narrowed to."""
    widget = tool("close", "", remove, with_text=True)
    widget.setText(caption(widget.fontMetrics().elidedText(translated(text), Qt.TextElideMode.ElideRight, 130)))
    widget.setProperty("role", "card")
    widget.setAccessibleName(tr("Stop narrowing to {what}", what=text))
    return widget


class Chooser(QComboBox):
    """A drop-down list that the mouse wheel does not change while it scrolls past."""

    def __init__(
        self,
        name: str,
        choices: Iterable[str] = (),
        chosen: Callable[[], object] | None = None,
        shown: Callable[[str], str] = translated,
    ) -> None:
        """Each item has its choice as its data, and as its text what `shown` makes of that."""
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(tip(name))
        for choice in choices:
            self.addItem(shown(choice), choice)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        if chosen:
            self.currentIndexChanged.connect(lambda: chosen())

    def choose(self, choice: str) -> None:
        self.setCurrentIndex(self.findData(choice, flags=Qt.MatchFlag.MatchFixedString))

    def wheelEvent(self, event: object) -> None:
        event.ignore()  # type: ignore[attr-defined]


class _Field(QLineEdit):
    """With nothing typed to take back, Undo goes to the process."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_idle_undo = event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable()
            if is_idle_undo or (event.matches(QKeySequence.StandardKey.Redo) and not self.isRedoAvailable()):
                return False
        return super().event(event)


def search_field(name: str, changed: Callable[[], object]) -> QLineEdit:
    field = _Field(placeholderText=name, clearButtonEnabled=True)
    field.setAccessibleName(name)
    field.textChanged.connect(lambda: changed())
    return field


def query_field() -> QLineEdit:
    field = _Field(placeholderText=tr('A word, "a phrase", word*, or CQL such as [lemma="take"] [] "account"'))
    field.setAccessibleName(tr("Query"))
    return field


Part = QWidget | QLayout | None
"""None is stretchable space."""


def _box(direction: QBoxLayout.Direction, parts: Iterable[Part], margin: int, grow: Part, spacing: int) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, part is grow)
        else:
            box.addWidget(part, part is grow)
    return box


def row(*parts: Part, margin: int = 0, grow: Part = None, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margin, grow, spacing)


def column(*parts: Part, margin: int = 0, grow: Part = None, spacing: int = 6) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margin, grow, spacing)


def framed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def split(*parts: tuple[QWidget, int], upright: bool = False) -> QSplitter:
    """Widgets with their usual sizes, side by side or one above the other."""
    splitter = QSplitter(Qt.Orientation.Vertical if upright else Qt.Orientation.Horizontal, childrenCollapsible=False)
    splitter.setHandleWidth(6)
    for place, (widget, size) in enumerate(parts):
        splitter.addWidget(widget)
        splitter.setStretchFactor(place, size)
    splitter.setSizes([size for _, size in parts])
    return splitter


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def complain(parent: QWidget | None, message: str, details: str = "") -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, "Latent Workbench", translated(message), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def add_key(widget: QWidget, key: str, command: Callable[[], object]) -> None:
    """It works while the widget has the focus."""
    QShortcut(QKeySequence(key), widget, command).setContext(Qt.ShortcutContext.WidgetShortcut)
