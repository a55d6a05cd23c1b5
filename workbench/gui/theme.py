"""Colours and icons, light and dark."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from workbench.files import shipped
from workbench.process import Operator
from workbench.process.registry import declaration


@dataclass(frozen=True)
class Theme:
    dark: bool
    window: str
    paper: str
    canvas: str
    line: str
    ink: str
    faint: str
    accent: str
    selection: str
    good: str
    warning: str
    bad: str
    note: str
    marker: str


# fmt: off
LIGHT = Theme(False, "#f1f3f6", "#ffffff", "#f8f9fb", "#d0d6de", "#1f2933", "#5c6877", "#1f6fb8", "#dcebf9",
              "#23895a", "#a86500", "#c5372c", "#fff6d6", "#ffe680")
DARK = Theme(True, "#23282f", "#1a1e24", "#15181d", "#414a56", "#e4e8ee", "#9ba7b6", "#5aa7ee", "#27405a",
             "#4fc58b", "#f0b34e", "#ff8378", "#3d3820", "#665a14")
# fmt: on
_FAMILY_COLOURS = {
    "sources": "#2b74b8",
    "tables": "#5f6f84",
    "text": "#1d8a80",
    "topics": "#cf6f17",
    "evaluation": "#7a5bbf",
    "annotation": "#a84d92",
    "charts": "#3a8f4d",
    "factors": "#b8514a",
    "words": "#8a7a1f",
    "senses": "#b0457a",
    "learning": "#3d6fb0",
    "tensors": "#6b4fa0",
    "export": "#5f6f84",
    "control": "#56707a",
}
FAMILIES = tuple(_FAMILY_COLOURS)
"""The order of the palette's folders; others follow."""
_current = [LIGHT]


def theme() -> Theme:
    return _current[0]


def family_rank(family: str) -> tuple[int, str]:
    return FAMILIES.index(family) if family in FAMILIES else len(FAMILIES), family


def family_colour(operator: type[Operator] | None) -> str:
    if operator is None:
        return "#8a94a0"
    family = operator.family()
    if family not in FAMILIES:  # A plug-in's family borrows a colour, the same at every start.
        family = FAMILIES[sum(family.encode()) % len(FAMILIES)]
    return _FAMILY_COLOURS[family]


@cache
def _glyph(name: str) -> QSvgRenderer:
    places = [shipped("icons") / f"{name}.svg", Path(name), shipped("icons") / "operator.svg"]
    svg = next(path for path in places if path.is_file()).read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", b"#ffffff"))


def paint_badge(painter: QPainter, area: QRectF, operator: type[Operator] | None) -> None:
    """The operator's icon on its family's colour."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(family_colour(operator)))
    painter.drawRoundedRect(area, area.width() / 4.5, area.width() / 4.5)
    inset = area.width() / 7
    _glyph(operator.icon if operator else "unknown").render(painter, area.adjusted(inset, inset, -inset, -inset))


@cache
def operator_icon(key: str) -> QIcon:
    icon, operator = QIcon(), declaration(key)
    for size in (20, 40, 60):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_badge(painter, QRectF(0, 0, size, size), operator)
        icon.addPixmap(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


def symbol(name: str, colour: str = "#717e8e") -> QIcon:
    """A Material Design icon, by default in a grey that suits both themes."""
    import qtawesome

    icon: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour, color_disabled=("#717e8e", 90))
    return icon


def apply_theme(application: QApplication, dark: bool) -> None:
    t = _current[0] = DARK if dark else LIGHT
    palette, role = QPalette(QColor(t.window)), QPalette.ColorRole
    colours = {
        t.window: (role.Window, role.Button),
        t.paper: (role.Base, role.ToolTipBase),
        t.canvas: (role.AlternateBase,),
        t.ink: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        t.faint: (role.PlaceholderText,),
        t.selection: (role.Highlight,),
        t.accent: (role.Link, role.Accent),
        t.line: (role.Mid,),
    }
    for colour, roles in colours.items():
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(
            QPalette.ColorGroup.Disabled, one, QColor(t.line).lighter(150) if dark else QColor(t.line).darker(130)
        )
    application.setPalette(palette)
    close = (shipped("icons") / "close.svg").as_posix()
    application.setStyleSheet(f"""
        QToolBar {{ border: none; padding: 1px 6px; spacing: 2px; }}
        QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px 5px; }}
        QToolButton:hover, QToolButton:checked {{ background: {t.selection}; }}
        QToolButton:focus, QPushButton:focus, QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {t.accent}; }}
        QPushButton {{ border: 1px solid {t.line}; border-radius: 5px; padding: 4px 12px; background: {t.paper}; }}
        QPushButton:hover {{ background: {t.selection}; }}
        [primary="true"] {{ font-weight: bold; padding: 3px 12px; }}
        [primary="true"]:enabled, [primary="true"]:enabled:hover {{ background: {LIGHT.accent}; color: white; }}
        QTabBar::close-button {{ image: url("{close}"); }}
        QLineEdit, QPlainTextEdit {{ border: 1px solid {t.line}; border-radius: 4px; padding: 3px;
            background: {t.paper}; }}
        QCheckBox::indicator:unchecked {{ border: 1px solid {t.faint}; border-radius: 2px; background: {t.paper}; }}
        QComboBox QLineEdit {{ border: none; padding: 0; }}
        QTabWidget::pane {{ border: none; border-top: 1px solid {t.line}; }}
        QTabBar::tab {{ padding: 7px 10px; border: none; border-bottom: 2px solid transparent; color: {t.faint}; }}
        QTabBar::tab:selected {{ color: {t.ink}; border-bottom-color: {t.accent}; }}
        QTabBar::tab:selected:focus, QTabBar::tab:hover {{ background: {t.selection}; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        QDockWidget {{ font-weight: bold; titlebar-close-icon: url("{close}"); }}
        QDockWidget::close-button {{ border: none; icon-size: 14px; }}
        QDockWidget::title {{ padding: 5px 6px; }}
        QTreeView, QListView, QTableView, QTextEdit {{ border: 1px solid {t.line}; }}
        QTreeView:focus, QListView:focus, QTableView:focus {{ border-color: {t.accent}; }}
        QTableView {{ gridline-color: {t.window}; }}
        QHeaderView::section {{ background: {t.window}; border: none; border-right: 1px solid {t.line};
            border-bottom: 1px solid {t.line}; padding: 3px 6px; }}
        QToolTip {{ background: {t.paper}; color: {t.ink}; border: 1px solid {t.line}; padding: 4px; }}
        [role="faint"] {{ color: {t.faint}; }}
        [role="bad"] {{ color: {t.bad}; }}
        [role="heading"] {{ font-weight: bold; }}
        [role="banner"] {{ background: {t.note}; }}
        [role="card"] {{ background: {t.paper}; border: 1px solid {t.line}; border-radius: 6px; }}
    """)
