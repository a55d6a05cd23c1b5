"""A report of versions and errors that users can pass on without passing on their corpus.

Any message, name or path may hold their words. So nothing is struck out of those: the report is made only of what
the program itself ships, such as templates, operators' keys and places in its code.
"""

import os
import platform
import re
import sys
import sysconfig
import traceback
from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from lxml import etree
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from workbench import memory
from workbench.catalogues import CATALOGUES
from workbench.engine.events import Done, Failed
from workbench.engine.provenance import versions
from workbench.gui.document import Document
from workbench.gui.language import tr
from workbench.gui.runner import Runner
from workbench.process.registry import operators
from workbench.wording import Message

_LEFT_OUT = "…"
_MOST_ERRORS, _MOST_FRAMES = 5, 30
_FRAME = re.compile(r'^[ |]*File "(.+)", line (\d+), in (\S+)$', re.MULTILINE)
_SYSTEM_ERROR = re.compile(r"\[(Errno|WinError) \d{1,5}\]")
_UNNAMED_CODE = ("<module>", "<lambda>", "<genexpr>", "<listcomp>", "<dictcomp>", "<setcomp>")


@cache
def _shipped_templates() -> set[str]:
    return {source.text or "" for source in etree.parse(CATALOGUES / "de.ts").iter("source")}


def without_values(message: object) -> str:
    """A message's wording, with a mark for each value. A template may itself be made of the user's text."""
    if not isinstance(message, Message):
        return _LEFT_OUT
    only_joins = message.values and not re.sub(r"\{\w+\}|[ ,.:;'\n]", "", message.template)
    if not only_joins and message.template not in _shipped_templates():
        return _LEFT_OUT
    if not message.values:
        return message.template
    return "".join(
        literal + (without_values(message.values.get(name)) if name else "")
        for literal, name, _, _ in Formatter().parse(message.template)
    )


def _code_folders() -> dict[Path, str]:
    """Each with its name in the report."""
    packages = {"workbench", *(operator.__module__.split(".")[0] for operator in operators().values())}
    folders = {Path(sysconfig.get_path(name)).resolve(): "" for name in ("platlib", "purelib", "stdlib")}
    own = {Path(path).resolve(): name for name in packages for path in getattr(sys.modules[name], "__path__", [])}
    return own | folders


def _place(file: str, line: str, function: str) -> str:
    """Nothing unless there is such code, since the text of an error can look like a frame."""
    try:
        path = Path(file).resolve()
        folder, name = next(pair for pair in _code_folders().items() if path.is_relative_to(pair[0]))
        source = path.read_text(encoding="utf-8") if path.suffix == ".py" else ""
    except (StopIteration, OSError, ValueError):
        return ""
    is_defined = function in _UNNAMED_CODE or re.search(rf"\b(def|class) {re.escape(function)}\b", source)
    if not is_defined or int(line[:9]) > len(source.splitlines()):
        return ""
    return f"{(name / path.relative_to(folder)).as_posix()}:{line} in {function}"


def places(details: str) -> Iterator[str]:
    """Those in the program and its libraries that a traceback names."""
    for frame in _FRAME.findall(details)[-_MOST_FRAMES:]:
        yield "  " + (_place(*frame) or _LEFT_OUT)


def _fault(kind: object, text: object, details: str) -> list[str]:
    code = _SYSTEM_ERROR.match(str(text))
    return [f"  {kind} {code[0]}" if code else f"  {kind}", *places(details)]


def _system() -> list[str]:
    return [
        f"{platform.system()} {platform.mac_ver()[0] or platform.release()}, {platform.machine()}",
        f"{os.cpu_count()} cores, {memory.installed() / 1e9:.0f} GB, Qt on {QApplication.platformName()}",
        ", ".join(f"{name} {version}" for name, version in versions().items()),
    ]


class ErrorReport(QObject):
    """Remembers the latest errors of a window."""

    def __init__(self, parent: QWidget, document: Document, runner: Runner) -> None:
        super().__init__(parent)
        self._parent, self._document = parent, document
        self._errors: deque[list[str]] = deque(maxlen=_MOST_ERRORS)
        runner.ended.connect(self._note_run)

    def note_exception(self, error: BaseException) -> None:
        details = "".join(traceback.format_exception(error))
        self._errors.append(["A fault in the window:", *_fault(type(error).__name__, error, details)])

    def _note_run(self, outcome: Done | Failed | None) -> None:
        if not isinstance(outcome, Failed) or outcome.grant:
            return
        lines = [f"A run failed at {self._key(outcome.name)}: {without_values(outcome.message)}"]
        if outcome.details:
            values = getattr(outcome.message, "values", {})
            lines += _fault(values.get("kind", _LEFT_OUT), values.get("error"), outcome.details)
        self._errors.append(lines)

    def _key(self, name: str) -> str:
        """Users name their operators, and a file may give any key."""
        node = self._document.process.node(name)
        return node.key if node and node.key in operators() else _LEFT_OUT

    def text(self) -> str:
        """In English, for those who mend the program."""
        problems = [problem for problem in self._document.problems if problem.blocks][:_MOST_ERRORS]
        unready = [f"Not ready at {self._key(one.operator)}: {without_values(one.message)}" for one in problems]
        errors = [*self._errors, unready] if unready else self._errors or [["No error since the start."]]
        return "\n\n".join("\n".join(lines) for lines in (["Latent Workbench", *_system()], *errors)) + "\n"

    def copy(self) -> None:
        text = self.text()
        QApplication.clipboard().setText(text)
        message = tr(
            "The report is copied, and you can paste it into a message. It holds versions and the latest errors, "
            "but no text of your corpus, no query and no name of a file."
        )
        box = QMessageBox(QMessageBox.Icon.Information, "Latent Workbench", message, parent=self._parent)
        box.setDetailedText(text)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
