"""What the operators of one run share: its settings, its cache, and what it has done so far."""

import os
import tempfile
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.engine.cache import Cache
from workbench.engine.cluster import Cluster
from workbench.engine.events import Carried, Event, Finished
from workbench.engine.permissions import Permissions
from workbench.linguistics.corpus.store.folders import OPENED
from workbench.process import rmp
from workbench.process.checking import has_effect
from workbench.process.graph import Node, Process
from workbench.process.operator import Root, Round
from workbench.process.settings import read_settings
from workbench.storage.fingerprints import Fingerprints
from workbench.storage.layouts import Layout
from workbench.wording import Message


class StoppedError(Exception):
    """The user has stopped the run, or another branch has failed."""


@dataclass(frozen=True)
class WireValue:
    """A value on a wire, with its description in the cache if it has one. The description identifies its content."""

    value: Result
    stored: Any = None


Kept = dict[int, WireValue]
"""The sources of some rounds, by their ids."""


class Scratch:
    """A folder that is made when it is first needed, and removed with this object or by `close`."""

    @cached_property
    def _folder(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)

    @property
    def path(self) -> Path:
        return Path(self._folder.name)

    def close(self) -> None:
        if "_folder" in vars(self):
            OPENED.forget(lambda opened: opened.folder.is_relative_to(self.path))
            self._folder.cleanup()


class RunState(ABC):
    """A round of a subprocess works on a shallow copy, and so adds to the same collections."""

    def __init__(
        self,
        process: Process,
        cache: Cache | None = None,
        threads: int = 0,
        listener: Callable[[Event], None] = lambda event: None,
        grants: Iterable[str] = (),
    ) -> None:
        self.process = deepcopy(process)  # Operators may set its macros.
        self.xml = rmp.serialize(process).decode()
        self.cache = cache
        self.listener = listener
        self.threads = threads or os.cpu_count() or 1
        self.permissions = Permissions(self.process, list(grants))
        self.seed: int = read_settings(process.root, Root, process).values["random_seed"]
        self.has_effects = has_effect(process.root)
        self.is_repeated = False
        """Whether this is one of several rounds of a subprocess."""
        self.cluster: Cluster | None = None
        self.spare: Path | None = None
        """In a replay, the folder that takes all files."""
        self.layout: Layout | None = None
        """In a replay, what the sketches of the earlier run cover."""
        self.scratch = Scratch()
        """Without a cache, for the corpora."""
        self.stopped = threading.Event()

        self.reports: dict[str, Finished] = {}
        self.seeds = {process.root.name: self.seed}
        self.fingerprints = Fingerprints()
        self.notice = ""
        """Why results cannot be cached, if so."""
        self.latest: dict[str, tuple[Node, list[Result]]] = {}
        """If the process has effects: each node as it last ran, with its outputs."""
        self.logs: dict[str, list[dict[str, str]]] = {}
        self.files: dict[Path, str] = {}
        """The hashes of the files that were read, unless the run had written them itself."""
        self.written: dict[Path, Path] = {}
        """Where each file has really been written to."""
        self.carried: list[Carried] = []
        self.rounds: dict[str, dict[str, set[str]]] = {}
        """For each operator, the values that its settings have had."""

    @abstractmethod
    def run_round(self, node: Node, number: int, one: Round, kept: Kept, is_repeated: bool) -> dict[str, Result]:
        """What reaches the sinks of the node's subprocess with this number."""

    @abstractmethod
    def run_rounds_on_cluster(
        self, node: Node, number: int, rounds: Sequence[Round], progress: Callable[[float], None]
    ) -> list[dict[str, Result]]:
        """As `run_round` for each."""

    def heed_stop(self) -> None:
        if self.stopped.is_set():
            raise StoppedError

    def keep(self, value: Result) -> WireValue:
        return WireValue(value, self.to_cache(lambda cache: cache.shelf.put(value)))

    def keep_sources(self, rounds: Iterable[Round]) -> Kept:
        """Each once, however many rounds it enters."""
        sources = {id(value): value for one in rounds for value in one.sources.values()}
        return {identity: self.keep(value) for identity, value in sources.items()}

    def keep_rows(self, whole: WireValue, rows: Any) -> WireValue:
        assert isinstance(whole.value, ExampleSet)
        stored = whole.stored and self.to_cache(lambda cache: cache.shelf.put_rows(whole.stored, rows))
        return WireValue(whole.value.take(rows), stored)

    def to_cache(self, write: Callable[[Cache], Any]) -> Any:
        """What `write` gives, or None if there is no cache that can be written."""
        if self.cache and not self.notice:
            try:
                return write(self.cache)
            except OSError as error:
                self.notice = Message(
                    "Results cannot be kept in {folder}: {reason}.",
                    folder=self.cache.folder,
                    reason=error.strerror or error,
                )
        return None

    def note_read(self, files: Iterable[Path], are_unchanged: bool = False) -> None:
        """`are_unchanged` since their hashes were last asked for."""
        for path in files:
            if path not in self.files and not (self.written and path.resolve() in self.written.values()):
                self.files[path] = self.fingerprints.known(path) if are_unchanged else self.fingerprints.of(path)

    def report(self, finished: Finished) -> None:
        self.reports[finished.name] = finished
        self.carried += finished.carried
        for label, value in finished.settings.items():
            self.rounds.setdefault(finished.name, {}).setdefault(label, set()).add(value)
        self.listener(finished)
