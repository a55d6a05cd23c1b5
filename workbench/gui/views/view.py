"""What a view of a result is, and what it may ask of the window."""

import html
import importlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result, Writer
from workbench.errors import UserError
from workbench.files import safe_name, write_file
from workbench.gui.background import Background
from workbench.gui.language import later, tr
from workbench.gui.widgets import complain
from workbench.linguistics.corpus.corrections import Corrections
from workbench.process.graph import Written
from workbench.process.questions import Item, Outlet, Question
from workbench.wording import Section, declared

_FORMATS = {
    ".png": later("PNG picture"),
    ".svg": later("SVG drawing"),
    ".pdf": later("PDF drawing"),
    ".csv": later("CSV table"),
    ".xlsx": later("Excel workbook"),
    ".parquet": later("Parquet table"),
    ".rmp": later("Process"),
    ".zip": later("Bundle"),
    ".html": later("Web page"),
    ".docx": later("Word document"),
}
TABLE_FORMATS, CHART_FORMATS = list(_FORMATS)[3:6], list(_FORMATS)[:6]


class Host(Protocol):
    name: str
    """Of the operator whose output is shown."""

    @property
    def folder(self) -> Path:
        """Where to suggest saving."""

    def setting(self, key: str) -> Any:
        """The value of a parameter, in the nearest operator before this output that has it."""

    def set_parameter(self, key: str, written: Written, text: str) -> None:
        """Change that parameter, as an edit with this text, and bring the open results up to date."""

    def file_changed(self, key: str = "") -> None:
        """The view has written to a file that its operator reads, or the nearest one with this parameter."""

    def continue_with(self, key: str) -> None:
        """Wire such an operator to this output, unless one is there, and open its first output."""

    @property
    def outlet(self) -> Outlet:
        """The output that is shown."""

    def ask(self, question: Question) -> None:
        """Add its operators to the process, and open the answer."""

    def become(self, question: Question) -> bool:
        """Add its operators, and show the answer here once it has run. If this is such an operator, it is changed."""

    def refresh(self) -> None:
        """Bring the open results up to date."""

    def column_headings(self) -> dict[str, str] | None:
        """What to call some of the columns. None if its rows and marks lead to no lines."""

    def show_evidence(self, item: Item, column: str = "") -> None:
        """Open the lines that a row or a mark counts."""

    def show_source(self, lines: ExampleSet, line: int, only_if_open: bool = False) -> None:
        """Open the whole document of a line."""

    def describe_files(self, table: str) -> None:
        """Have the reader take the metadata from this file in its folder."""

    def describes_files(self, table: str) -> bool:
        """Whether the reader does so."""

    def correct_metadata(self, change: Callable[[Corrections], Corrections]) -> None:
        """Change the corrections to this corpus, as one edit, and show the corrected corpus here."""


class History(Protocol):
    """As Qt's undo stack has it."""

    def canUndo(self) -> bool: ...

    def canRedo(self) -> bool: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


class View(QWidget):
    manual = "window.md"
    """The place in `docs/` that F1 opens."""

    def __init__(self, value: Any, host: Host) -> None:
        super().__init__()
        self.host = host

    @property
    def history(self) -> History | None:
        """What Undo and Redo act on while it is shown, if not the process."""
        return None

    @property
    def is_edited(self) -> bool:
        """Whether the user is changing things in it, so that it keeps the keyboard when it is renewed."""
        return self.history is not None

    @property
    def is_filtered(self) -> bool:
        """Whether a filter hides some of its rows."""
        return False

    def commit(self) -> None:
        """Hand the process what has been typed but not yet passed on."""

    @classmethod
    def opened(cls, value: Any, host: Host) -> "View":
        """This view of the value, or another if this one cannot work under that host."""
        return cls(value, host)

    @classmethod
    def prepare(cls, value: Any) -> None:
        """Compute what the view will need. This runs on another thread before the view is made."""

    def take_charge(self) -> None:
        """It shows the whole of its host's output, so it may offer what adds operators to that."""

    def resume(self, earlier: "View") -> None:
        """Go to the user's place in the view that this one replaces."""

    def adopt(self, value: Any) -> bool:
        """Take over a newer value and keep the user's place, if the value is alike enough."""
        return False


def prepared_view(value: Result) -> type[View]:
    """The class that shows it, after its slow work. Call this off the main thread."""
    if not value.view:
        raise UserError(
            "{size}. A {kind} has no view.", size=value.describe(), kind=declared(Section.TERM, value.type_name)
        )
    module, _, name = value.view.partition(":")
    view: type[View] = getattr(importlib.import_module(module), name)
    view.prepare(value)
    return view


def ask_where(parent: QWidget, suggestion: Path, suffixes: list[str], title: str = "") -> Path | None:
    """A name without one of these endings, such as `Fig. 3.1`, gets that of the chosen kind of file."""
    title = title or tr("Export")
    dialog = QFileDialog(parent, title, str(suggestion.parent))
    kinds = {f"{tr(_FORMATS[suffix])} (*{suffix})": suffix for suffix in suffixes}
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(kinds))
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.selectFile(suggestion.name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path and path.suffix.lower() not in suffixes:
        path = path.with_name(f"{path.name}.{dialog.defaultSuffix()}")
        question = tr("{name} exists already.<br>Replace it?", name=html.escape(path.name))
        if path.exists() and QMessageBox.question(parent, title, question) != QMessageBox.StandardButton.Yes:
            return None
    return path


def export(
    parent: QWidget, host: Host, what: str, suffixes: list[str], writers: Callable[[], Mapping[str, Writer]]
) -> None:
    """Ask for a file, and write it in the background."""
    if path := ask_where(parent, host.folder / safe_name(f"{host.name} {what}"), suffixes):
        window = parent.window()
        status = getattr(window, "say", lambda message: None)
        status(tr("Writing {name}…", name=path.name))
        background = Background(window, lambda message: complain(window, message))
        background.do(
            lambda: write_file(path, writers()[path.suffix.lower()]), lambda _: status(tr("Saved {path}", path=path))
        )
