"""The engine's side of `process.Context`: what a running operator may ask for."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar, cast

from workbench.data.line_vectors import LineVectors
from workbench.data.result_types import Result
from workbench.engine.cache import digest
from workbench.engine.events import Carried, Progress
from workbench.engine.provenance import code_hash, versions
from workbench.engine.run_state import RunState, WireValue
from workbench.errors import UserError
from workbench.files import corpora_folder, write_file
from workbench.process.checking import has_effect
from workbench.process.graph import Node
from workbench.process.operator import Operator, Round
from workbench.process.parameters import Destination, MissingFileError, Parameter
from workbench.process.registry import declaration
from workbench.process.settings import find_parameter, macros_for, read_settings, substitute, written_value
from workbench.storage.parts import DamagedError
from workbench.wording import listed

Item = TypeVar("Item")
Answer = TypeVar("Answer")
_PROGRESS_INTERVAL = 0.05


class NodeContext:
    def __init__(self, run: RunState, node: Node, arriving: Mapping[str, WireValue] | None = None) -> None:
        self._run = run
        self._node = node
        self._arriving = arriving or {}
        self._remembered: dict[tuple[str, int], tuple[Result, object]] = {}
        self._reported = -_PROGRESS_INTERVAL
        self._doing = ""
        self.threads = run.threads
        self.seed = run.seed
        self.has_cluster = run.cluster is not None
        self.summary = ""
        self.carried: list[Carried] = []

    def instantiate(self) -> tuple[Operator, dict[str, UserError]]:
        """The node's operator in this context, and the errors in its parameters by their keys."""
        declared = declaration(self._node.key)
        assert declared is not None
        settings = read_settings(self._node, declared, self._run.process)
        if self._run.spare:  # A replay reads the files that it has written from where it has put them.
            for one in declared.parameters:
                error = settings.errors.get(one.key)
                path = error.path if isinstance(error, MissingFileError) else settings.values[one.attribute]
                if isinstance(path, Path) and not isinstance(one, Destination) and path.resolve() in self._run.written:
                    settings.values[one.attribute] = self._run.written[path.resolve()]
                    settings.errors.pop(one.key, None)
        return declared(self, **settings.values), settings.errors

    def destinations(self) -> list[Path]:
        """The files and folders that its parameters have it write to, as far as they are known yet."""
        operator = self.instantiate()[0]
        chosen = (one for one in operator.parameters if isinstance(one, Destination) and one.applies(operator.settings))
        return [path for one in chosen if (path := operator.settings[one.attribute]) != Path()]

    def _fetches_within(self) -> bool:
        inner = (one for one in self._node.walk() if one.enabled and declaration(one.key))
        return any(NodeContext(self._run, one).instantiate()[0].fetches for one in inner)

    def progress(self, share: float) -> None:
        self._run.heed_stop()
        if (now := time.monotonic()) - self._reported >= _PROGRESS_INTERVAL:
            self._reported = now
            self._run.listener(Progress(self._node.name, float(share), self._doing))

    def announce(self, doing: str) -> None:
        self._doing = doing

    def say(self, summary: str) -> None:
        self.summary = summary

    def map(self, task: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
        def unless_stopped(item: Item) -> Answer:
            self._run.heed_stop()
            return task(item)

        with ThreadPoolExecutor(self.threads) as pool:
            return list(pool.map(unless_stopped, items))

    def spread(self, task: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
        return self._run.cluster.map(task, items, self.progress) if self._run.cluster else self.map(task, items)

    def write(self, path: Path, writer: Callable[[Path], object]) -> None:
        run = self._run
        run.heed_stop()
        target = path.resolve()
        if run.spare:
            target = run.spare.resolve() / digest(target)[:16] / path.name
            write_file(target, writer)
        else:
            chosen = next((one for one in self.destinations() if path.is_relative_to(one)), path)
            run.permissions.write(path, chosen)
            write_file(path, writer)
            run.permissions.note_written(path)
        run.written[path.resolve()] = target

    def has_written(self, path: Path) -> bool:
        return path.resolve() in self._run.written

    def fingerprint(self, path: Path) -> str:
        return self._run.fingerprints.known(path)

    def has_changed(self, path: Path) -> bool:
        return self._run.fingerprints.changed(path)

    def corpora_folder(self) -> Path:
        return corpora_folder() if self._run.cache else self._run.scratch.path

    def permit(self, place: Path | str) -> None:
        if isinstance(place, str):
            self._run.permissions.contact(place)
        else:
            self._run.permissions.place(place, place)

    def permit_download(self, name: str, question: str) -> None:
        self._run.permissions.download(name, question)

    def carry(self, path: Path, vectors: LineVectors) -> None:
        stored = self._run.keep(vectors).stored
        self.carried.append({"file": str(path), "model": vectors.model, "sha256": vectors.sha256, "stored": stored})

    def retain(self, what: str, keys: tuple[str, ...], value: Any) -> None:
        self._run.to_cache(lambda cache: cache.retain(what, keys, value))

    def recall(self, what: str, keys: Collection[str]) -> list[Any]:
        return self._run.cache.recall(what, keys) if self._run.cache else []

    def subprocess(self, number: int, sources: Mapping[str, Result]) -> dict[str, Result]:
        one = Round(sources)
        return self._run.run_round(self._node, number, one, self._run.keep_sources([one]), is_repeated=False)

    def repeat(self, number: int, rounds: Sequence[Round]) -> list[dict[str, Result]]:
        if self._run.cluster and not has_effect(self._node) and not self._fetches_within():
            return self._run.run_rounds_on_cluster(self._node, number, rounds, self.progress)
        done, kept = count(1), self._run.keep_sources(rounds)

        def run_one(one: Round) -> dict[str, Result]:
            results = self._run.run_round(self._node, number, one, kept, is_repeated=True)
            self.progress(next(done) / len(rounds))
            return results

        return list(map(run_one, rounds)) if has_effect(self._node) else self.map(run_one, rounds)

    def remember(self, what: str, source: Result, compute: Callable[[], Answer]) -> Answer:
        if (what, id(source)) not in self._remembered:
            self._remembered[what, id(source)] = source, self._from_cache(what, source, compute)
        return cast(Answer, self._remembered[what, id(source)][1])

    def _from_cache(self, what: str, source: Result, compute: Callable[[], Answer]) -> Answer:
        stored = next((carried.stored for carried in self._arriving.values() if carried.value is source), None)
        code = code_hash(compute.__module__.split(".")[0]), code_hash("workbench")
        key = digest([what, stored, code, versions()])
        cache = self._run.cache
        if cache and stored and (entry := cache.get(key)):
            with suppress(DamagedError):
                return cast(Answer, cache.shelf.get(entry, hold=True))
        answer = compute()
        if stored:
            self._run.to_cache(lambda cache: cache.put(key, cache.shelf.put(answer)))
        return answer

    def set_macro(self, name: str, value: str) -> None:
        self._run.process.macros[name] = value

    def parameter(self, name: str, key: str) -> Parameter[Any]:
        within = {inner.name: inner for inner in list(self._node.walk())[1:]}
        if not within:
            raise UserError("There is no operator '{name}' inside it, nor any other.", name=name)
        if name not in within:
            raise UserError("There is no operator '{name}' inside it, only {names}.", name=name, names=listed(within))
        return find_parameter(within[name], key)

    def value_of(self, name: str, key: str, is_parameter: bool) -> str:
        process = self._run.process
        node, outputs = self._run.latest.get(name, (process.node(name), []))
        if node is None:
            raise UserError("There is no operator '{name}'.", name=name)
        if is_parameter:
            return str(substitute(written_value(node, find_parameter(node, key)), macros_for(node, process)))
        if not outputs:
            raise UserError("'{name}' has not run yet. Wire its output through this operator.", name=name)
        figures = {"time": self._run.reports[name].seconds}
        for output in reversed(outputs):  # Where outputs name the same figure, the first counts.
            figures |= output.logged()
        if key not in figures:
            raise UserError(
                "'{name}' has no figure '{key}'. It has {figures}.", name=name, key=key, figures=listed(figures, 20)
            )
        return str(figures[key])

    def logged(self, row: dict[str, str] | None = None, name: str = "") -> list[dict[str, str]]:
        logs = self._run.logs
        if row is not None:
            name = self._node.name
            logs.setdefault(name, []).append(row)
        if not logs:
            raise UserError("No Log has run before this operator.")
        if not name and len(logs) == 1:
            (name,) = logs
        if name not in logs:
            raise UserError("Name one of the logs {names}.", names=listed(logs))
        return logs[name]
