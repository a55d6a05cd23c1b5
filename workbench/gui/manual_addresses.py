"""Places in the manual, written as the links in `docs/` are: `window.md#the-canvas`."""

from PySide6.QtWidgets import QWidget

START, CANVAS, REFERENCE = "asking.md", "window.md#the-canvas", "operators.md"


def of_operator(key: str, parameter: str = "") -> str:
    page = f"{REFERENCE}/{key}"
    return f"{page}#{parameter}" if parameter else page


def split(address: str) -> tuple[str, str]:
    """The page and the anchor."""
    page, _, anchor = address.partition("#")
    return page, anchor


def of_widget(widget: QWidget | None) -> str:
    """A widget names its place in the attribute `manual`. Without one, it has that of the widget around it."""
    while widget is not None:
        if address := getattr(widget, "manual", ""):
            return str(address)
        widget = widget.parentWidget()
    return ""
