"""What a view of a result is, and what it may ask of the window."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol

from PySide6.QtWidgets import QFileDialog, QWidget

from workbench.data.result_types import Writer
from workbench.errors import UserError
from workbench.files import replacing, safe_name
from workbench.gui.background import Background
from workbench.gui.widgets import complain
from workbench.process.graph import Written

_FORMATS = {
    ".png": "PNG picture",
    ".svg": "SVG drawing",
    ".pdf": "PDF drawing",
    ".csv": "CSV table",
    ".xlsx": "Excel workbook",
    ".parquet": "Parquet table",
}
TABLE_FORMATS, CHART_FORMATS = list(_FORMATS)[3:], list(_FORMATS)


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

    def file_changed(self) -> None:
        """The view has written to a file that its operator reads."""


class View(QWidget):
    def __init__(self, value: Any, host: Host) -> None:
        super().__init__()
        self.host = host

    @classmethod
    def prepare(cls, value: Any) -> None:
        """Compute what the view will need. This runs on another thread before the view is made."""

    def adopt(self, value: Any) -> bool:
        """Take over a newer value and keep the user's place, if the value is alike enough."""
        return False


def ask_where(parent: QWidget, suggestion: Path, suffixes: list[str]) -> Path | None:
    dialog = QFileDialog(parent, "Export", str(suggestion.parent))
    kinds = {f"{_FORMATS[suffix]} (*{suffix})": suffix for suffix in suffixes}
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(kinds))
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(kinds[kind]))
    dialog.selectFile(suggestion.name)
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path and path.suffix.lower() not in suffixes:
        complain(parent, f"The name must end in {', '.join(suffixes)}, or have no ending.")
        return None
    return path


def write_file(path: Path, writer: Writer) -> None:
    try:
        with replacing(path) as spare:
            writer(spare)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror or error}.") from None


def export(
    parent: QWidget, host: Host, what: str, suffixes: list[str], writers: Callable[[], Mapping[str, Writer]]
) -> None:
    """Ask for a file, and write it in the background."""
    if path := ask_where(parent, host.folder / safe_name(f"{host.name} {what}"), suffixes):
        window = parent.window()
        status = getattr(window, "say", lambda message: None)
        status(f"Writing {path.name}…")
        background = Background(window, lambda message: complain(window, message))
        background.do(lambda: write_file(path, writers()[path.suffix.lower()]), lambda _: status(f"Saved {path}"))
