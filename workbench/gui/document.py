"""The open process, with its history, its problems and its autosave. Every edit goes through `Document.edit`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from workbench.errors import UserError
from workbench.gui import chosen_paths
from workbench.gui.autosave import Abandoned, Autosave
from workbench.gui.language import tr, translated
from workbench.gui.timely_disk import TimelyDisk
from workbench.process import saving
from workbench.process.checking import Problem, check
from workbench.process.graph import Process
from workbench.process.signatures import origin_of, signatures


class _Edit(QUndoCommand):
    """Holds the whole process before and after, so no kind of edit needs code of its own to be undone."""

    def __init__(self, document: "Document", text: str, after: Process, typing: object) -> None:
        super().__init__(text)
        self._document = document
        self._before, self._after = document.process, after
        self._typing = typing
        self._moves_before = len(document.moves)

    def id(self) -> int:
        return -1 if self._typing is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other._typing != self._typing:
            return False
        self._after = other._after
        return True

    # An exception that left these two would crash Qt later, so they only assign. The rest follows `indexChanged`.
    def undo(self) -> None:
        self._document.process, self._document.moves_made = self._before, self._moves_before

    def redo(self) -> None:
        self._document.process, self._document.moves_made = self._after, self._moves_before


@dataclass(frozen=True)
class Rewriting:
    """A change to a sidecar. Both steps are given the place where that lies by then."""

    path: Path
    do: Callable[[Path], None]
    undo: Callable[[Path], None]

    def reversed(self) -> "Rewriting":
        return Rewriting(self.path, self.undo, self.do)


class _SidecarEdit(_Edit):
    def __init__(self, document: "Document", text: str, after: Process, rewriting: Rewriting) -> None:
        super().__init__(document, text, after, None)
        self._rewriting = rewriting

    def undo(self) -> None:
        super().undo()
        self._document.writes_due.append((self._rewriting.reversed(), self._moves_before))

    def redo(self) -> None:
        super().redo()
        self._document.writes_due.append((self._rewriting, self._moves_before))


class Document(QObject):
    changed = Signal()
    rewritten = Signal()
    """An edit, or its Undo or Redo, has written a sidecar. It follows `changed`."""
    replaced = Signal()
    """Another process was opened."""
    trouble = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.history.setUndoLimit(500)
        self.history.indexChanged.connect(self._settle)
        self.autosave = Autosave()
        self.path = self.autosave.folder / "Untitled.rmp"
        """Until the process is saved, it lies in its autosave folder."""
        self.process = Process(path=self.path)
        """Never changed in place."""
        self.moves: list[saving.Move] = []
        """The saves under another name, since it was opened."""
        self.moves_made = 0
        """How many of them `process` has behind it. A state that Undo brings back makes up for the rest."""
        self.writes_due: list[tuple[Rewriting, int]] = []
        """Each has the place of its sidecar after so many `moves`."""
        self._unsaved: list[Rewriting] = []
        """What has been written to sidecars since the last save."""
        self._rewritten: list[object] = []
        self.problems: list[Problem] = []
        """With what the last runs have shown. That may be out of date, so only `check` keeps a process from running."""
        self._seen: dict[str, dict[str, dict[str, bool]]] = {}
        self.signatures: dict[str, str] = {}
        self.disk = TimelyDisk(self)
        """All that an edit asks of the disk goes through it."""
        self.disk.answered.connect(self._check_again)
        self._chosen: set[Path] = set()
        self._learnt = QTimer(self, singleShot=True, interval=0)
        self._learnt.timeout.connect(self._check_again)
        self._timer = QTimer(self, singleShot=True, interval=500)
        self._timer.timeout.connect(self._write_autosave)

    @property
    def has_file(self) -> bool:
        return self.path.parent != self.autosave.folder

    @property
    def modified(self) -> bool:
        return not self.history.isClean()

    @contextmanager
    def edit(self, text: str, typing: object = None) -> Iterator[Process]:
        """Gives a copy to change. Edits in a row with the same `typing` are undone together."""
        process = deepcopy(self.process)
        yield process
        if process != self.process:
            self.history.push(_Edit(self, text, process, typing))

    def edit_with_sidecar(self, text: str, process: Process, rewriting: Rewriting) -> None:
        """One step for Undo: the process becomes this one, and its sidecar is written."""
        rewriting.do(rewriting.path)  # If that fails, there is no step. Done twice, it must change nothing more.
        self.history.push(_SidecarEdit(self, text, process, rewriting))

    @contextmanager
    def choosing(self) -> Iterator[None]:
        """Around an edit in which the user types, picks or drops a path. What was typed on the way does not stay."""
        before = saving.input_paths(self.process)
        yield
        after = saving.input_paths(self.process)
        self._chosen = (self._chosen & after) | (after - before)

    def chosen_paths(self) -> set[Path]:
        """Those of the process's paths that this user has given it."""
        return self._chosen & saving.input_paths(self.process) if self._chosen else set()

    def check(self, process: Process) -> list[Problem]:
        """Of the open process or a part of it, without waiting for a slow drive."""
        return check(process, self.disk.look)

    def learn(self, signature: str, traits: dict[str, dict[str, bool]]) -> None:
        """What a run has found at the outputs of a node, such as that a corpus has no tokens."""
        self._seen[signature] = traits
        self._learnt.start()

    def look_again(self) -> None:
        """Files may have come or gone since the last edit."""
        self.disk.refresh()
        self._check_again()

    def touch(self) -> None:
        """A file that belongs to the process has changed. If it lies with the autosave, there is something to save."""
        if not self.has_file:
            self.history.resetClean()
            self._write_autosave()

    def start(self, process: Process | None = None, name: str = "Untitled") -> None:
        """Show this process. One without a path is new."""
        self._replace(process or Process(), Autosave(), name)

    def recover(self, left: Abandoned) -> None:
        self._replace(left.process(), Autosave(left.folder), left.place.stem)
        self.history.resetClean()
        self._write_autosave()

    def save(self, path: Path) -> None:
        copies: dict[Path, Path] = {}
        saved = saving.save(self.process, path, copies)
        assert saved.path is not None
        if saved.path != self.path:
            self._unsaved = [one for one in self._unsaved if copies.get(one.path, one.path) != one.path]
            self.restore_sidecars()
            self.moves.append(saving.Move(saved.path, copies))
            self.moves_made = len(self.moves)
        self.path, self.process, self._unsaved = saved.path, saved, []
        chosen_paths.remember(self.path, self.chosen_paths())
        self.history.setClean()
        self._settle()
        self._write_autosave()

    def restore_sidecars(self) -> None:
        """To what they were at the last save, since the saved process rests on them."""
        while self._unsaved:
            self._write(self._unsaved.pop().reversed())

    def close(self) -> None:
        self._timer.stop()
        self._learnt.stop()
        self.history.indexChanged.disconnect(self._settle)
        self.disk.answered.disconnect(self._check_again)
        self.history.clear()
        self.autosave.discard()

    def _replace(self, process: Process, autosave: Autosave, name: str) -> None:
        self.autosave.discard()
        self.autosave = autosave
        self.path = process.path = process.path or autosave.folder / f"{name}.rmp"
        self.process = process
        self.moves, self.moves_made, self._unsaved = [], 0, []
        self._seen = {}
        self._chosen = chosen_paths.recall(self.path)
        self.replaced.emit()
        self.history.clear()
        self._settle()

    def _settle(self) -> None:
        self._make_up_for_moves()
        has_written = bool(self.writes_due)
        self._write_sidecars()
        self.disk.refresh()
        self.signatures = signatures(self.process, self.moves, self._rewritten)
        self._find_problems()
        if not self._timer.isActive():
            self._timer.start()
        self.changed.emit()
        if has_written:
            self.rewritten.emit()

    def _write_sidecars(self) -> None:
        while self.writes_due:
            rewriting, moves_before = self.writes_due.pop(0)
            for move in self.moves[moves_before:]:
                rewriting = replace(rewriting, path=move.copies.get(rewriting.path, rewriting.path))
            self._unsaved.append(rewriting)
            self._write(rewriting)

    def _write(self, rewriting: Rewriting) -> None:
        self._rewritten.append(origin_of(rewriting.path, self.moves))
        try:
            rewriting.do(rewriting.path)
        except UserError as error:
            self.trouble.emit(translated(error.message))

    def _make_up_for_moves(self) -> None:
        for move in self.moves[self.moves_made :]:
            try:
                self.process = move.applied_to(self.process)
            except OSError as error:
                self.process = saving.moved(self.process, move.path)
                self.trouble.emit(
                    tr("A file of the process cannot be copied beside it: {reason}.", reason=error.strerror)
                )
        self.moves_made = len(self.moves)

    def _find_problems(self) -> None:
        seen = {
            (name, port): traits
            for name, signature in self.signatures.items()
            for port, traits in self._seen.get(signature, {}).items()
        }
        self.problems = check(self.process, self.disk.look, seen)

    def _check_again(self) -> None:
        before = [str(problem) for problem in self.problems]
        self._find_problems()
        if [str(problem) for problem in self.problems] != before:
            self.changed.emit()

    def _write_autosave(self) -> None:
        try:
            if self.modified:
                self.autosave.write(self.process)
            else:
                self.autosave.clear()
        except OSError as error:
            self.trouble.emit(tr("Autosave has failed: {reason}. Save your work.", reason=error.strerror))
