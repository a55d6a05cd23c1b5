"""Runs the open process in the worker, and knows each node's state."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.engine.events import Done, Failed, Finished, Note, Progress
from workbench.engine.worker import Job, Worker
from workbench.gui.document import Document
from workbench.gui.language import later, translated
from workbench.gui.widgets import ANY
from workbench.process import rmp
from workbench.process.building import new_node
from workbench.process.graph import Process
from workbench.process.registry import operators
from workbench.wording import Message


class State(Enum):
    READY = later("Ready")
    INCOMPLETE = later("Not ready")
    RUNNING = later("Running")
    DONE = later("Done")
    FAILED = later("Failed")
    DISABLED = later("Disabled")


@dataclass(frozen=True)
class Status:
    state: State
    text: str = ""
    share: float = 0.0
    report: Finished | None = None

    @property
    def shown(self) -> str:
        """Its text in the window's language."""
        return translated(self.text)


@dataclass(frozen=True)
class Report:
    """One that is to be written after a run."""

    path: Path
    outputs: list[tuple[str, str]]
    """The operators and ports that it shows."""


class Runner(QObject):
    changed = Signal()
    """Some node's status, or `busy`."""
    ended = Signal(ANY)
    """With the `Done` or `Failed`, or None after Stop."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._worker: Worker | None = None
        self._then: Callable[[Done], object] | None = None
        # What is known of a node is kept under its signature: an edit outdates it, and undoing the edit brings it back.
        self._signatures: dict[str, str] = {}
        self._reports: dict[str, Finished] = {}
        self._progress: dict[str, Progress] = {}
        self._failures: dict[str, Failed] = {}
        self.grants: list[str] = []
        """What the user has allowed the open process."""
        self._poller = QTimer(self, interval=25)
        self._poller.timeout.connect(self._poll)
        self._warmer = QTimer(self, singleShot=True, interval=1000)
        self._warmer.timeout.connect(lambda: self._submit(document.process, warm_up=True))
        document.changed.connect(self._warm_up_soon)
        document.replaced.connect(self._reset)

    @property
    def busy(self) -> bool:
        return self._poller.isActive()

    @property
    def worker(self) -> Worker:
        if self._worker is None or not self._worker.alive:
            self.dismiss()
            self._worker = Worker()
        return self._worker

    def warm_up(self) -> None:
        """Start the worker, and have it compile what the operators usually need."""
        every = Process()
        for key, operator in operators().items():
            if "warm_up" in vars(operator):
                every.graph.nodes.append(new_node(key))
        self._submit(self._document.process, warm_up=True)
        self._submit(every, warm_up=True)

    def run(self, process: Process, then: Callable[[Done], object], report: Report | None = None) -> None:
        """Run the open process, or a part of it."""
        self.stop()
        self._signatures = self._document.signatures
        self._then = then
        self._failures = {}
        self._submit(process, report=report and str(report.path), reported=report and report.outputs)
        self._poller.start()
        self.changed.emit()

    def stop(self) -> None:
        """The window is ready at once, and the worker gives up the job in its own time."""
        if self.busy:
            self.worker.cancel()
            self._end(None)
            self._warmer.start()

    def close(self) -> None:
        self._poller.stop()
        self._warmer.stop()
        self.dismiss()

    def report(self, name: str) -> Finished | None:
        return self._reports.get(self._document.signatures.get(name, ""))

    def forget(self, names: set[str]) -> None:
        for name in names:
            self._document.learn(self._document.signatures.get(name, ""), {})
            self._reports.pop(self._document.signatures.get(name, ""), None)
        self.changed.emit()

    def failures(self) -> list[Failed]:
        """Those of the last run that no edit has outdated."""
        current = {"", *self._document.signatures.values()}
        return [failure for signature, failure in self._failures.items() if signature in current]

    @property
    def under_way(self) -> Progress:
        """Of the operator that began last."""
        names = {signature: name for name, signature in self._document.signatures.items()}
        begun = (replace(event, name=names[one]) for one, event in reversed(self._progress.items()) if one in names)
        return next(begun, Progress("", 0.0))

    def statuses(self) -> dict[str, Status]:
        problems = {one.operator: one.message for one in reversed(self._document.problems) if one.blocks}
        found: dict[str, Status] = {}
        for node in reversed(list(self._document.process.root.walk())):
            signature = self._document.signatures.get(node.name, "?")
            inner = (child for graph in node.subprocesses for child in graph.nodes)
            troubled = next((c.name for c in inner if found[c.name].state in (State.FAILED, State.INCOMPLETE)), None)
            if not node.enabled:
                status = Status(State.DISABLED)
            elif signature in self._progress:
                status = Status(State.RUNNING, share=self._progress[signature].share)
            elif node.name in problems:
                status = Status(State.INCOMPLETE, problems[node.name])
            elif signature in self._failures:
                status = Status(State.FAILED, self._failures[signature].message)
            elif troubled:
                text = Message("Inside, at {operator}: {problem}", operator=troubled, problem=found[troubled].text)
                status = Status(found[troubled].state, text)
            elif report := self._reports.get(signature):
                status = Status(State.DONE, report.summary, report=report)
            else:
                status = Status(State.READY)
            found[node.name] = status
        return found

    def _warm_up_soon(self) -> None:
        if self._worker:
            self._warmer.start()

    def _submit(self, process: Process, **options: Any) -> None:
        if not (options.get("warm_up") and self.busy):
            self.worker.submit(
                Job(rmp.serialize(process).decode(), str(self._document.path), grants=self.grants, **options)
            )

    def dismiss(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None

    def _reset(self) -> None:
        self.stop()
        self._reports = {}
        self._failures = {}
        self.grants = []

    def _poll(self) -> None:
        assert self._worker is not None
        if self._worker.events.empty():
            return
        while not self._worker.events.empty():
            event = self._worker.events.get()
            assert not isinstance(event, Note)  # The window checks the process itself.
            signature = "" if isinstance(event, Done) else self._signatures.get(event.name, "")
            if isinstance(event, Progress):
                self._progress[signature] = event
                self._reports.pop(signature, None)
            elif isinstance(event, Finished):
                self._progress.pop(signature, None)
                if signature:  # The process of a bundle has operators that the open one lacks.
                    self._reports[signature] = event
                    self._document.learn(signature, event.traits)
            else:
                if isinstance(event, Failed):
                    self._failures[signature or next(reversed(self._progress), "")] = event
                self._end(event)
                return
        self.changed.emit()

    def _end(self, outcome: Done | Failed | None) -> None:
        self._poller.stop()
        self._progress = {}
        then = self._then
        self._then = None
        self.changed.emit()
        self.ended.emit(outcome)
        if then and isinstance(outcome, Done):
            then(outcome)
