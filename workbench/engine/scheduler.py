"""Runs a process: each operator once its inputs are there, and each subprocess when its operator asks for it."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from copy import copy, deepcopy
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from workbench.data.result_types import Result
from workbench.engine.computing import compute
from workbench.engine.context import NodeContext
from workbench.engine.events import Failed, Finished
from workbench.engine.permissions import ConsentError
from workbench.engine.run_state import Kept, RunState, StoppedError, WireValue
from workbench.errors import UserError
from workbench.process.building import Level, bypass
from workbench.process.checking import check, has_effect
from workbench.process.graph import BOUNDARY, Graph, Node, Process, Wire
from workbench.process.operator import Round, verify
from workbench.storage.shelf import time_of_use
from workbench.wording import Message, joined


class OperatorError(UserError):
    """A failure, with the operator that is to blame."""

    def __init__(
        self, name: str, message: str, details: str = "", grant: str = "", instead: dict[str, str] | None = None
    ) -> None:
        self.failure = Failed(name, message, details, grant, instead or {})
        super().__init__(self.failure.sentence)

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        failure = self.failure
        return type(self), (failure.name, failure.message, failure.details, failure.grant, failure.instead)


Ports = dict[str, WireValue]


class Run(RunState):
    """One run of a process. Afterwards it holds what the run record needs."""

    def execute(self) -> Ports:
        """What reaches the result ports."""
        for problem in check(self.process):
            if problem.blocks:
                raise OperatorError(problem.operator, problem.message)
        if not self.spare:
            self._ask_for_consent()
        began = time_of_use()
        try:
            return self.run_graph(self.process.graph, {}, self.threads)
        finally:
            if self.cache:
                self.cache.trim(keep_since=began)

    def _ask_for_consent(self) -> None:
        """Before the work, for the files that are known by then."""
        for node in self.process.graph.nodes:
            if node.enabled:
                for path in NodeContext(self, node).destinations():
                    with _blaming(node):
                        self.permissions.write(path, path)

    def run_graph(self, graph: Graph, sources: Ports, threads: int = 1) -> Ports:
        made = {BOUNDARY: sources}

        def arriving(name: str) -> Ports:
            return {wire.input: found for wire in graph.into(name) if (found := leaving(wire))}

        def leaving(wire: Wire) -> WireValue | None:
            source = graph.node(wire.source)
            if source and not source.enabled:
                return arriving(source.name).get(bypass(source, wire.output) or "")
            if source and wire.output not in made[source.name]:
                raise OperatorError(source.name, Message("It made nothing for its output '{port}'.", port=wire.output))
            return made[wire.source].get(wire.output)

        waiting = [node for node in graph.in_order() if node.enabled]
        before = _predecessors(graph, waiting)
        running: dict[Future[Ports], str] = {}
        with ThreadPoolExecutor(threads) as pool:
            try:
                while waiting or running:
                    for node in [node for node in waiting if before[node.name] <= made.keys()]:
                        waiting.remove(node)
                        running[pool.submit(self.run_node, node, arriving(node.name))] = node.name
                    _forget_used(graph, made, {node.name for node in waiting})
                    made |= {running.pop(one): one.result() for one in wait(running, return_when=FIRST_COMPLETED).done}
            except BaseException:
                if graph is self.process.graph:
                    self.stopped.set()
                pool.shutdown(cancel_futures=True)
                raise
        return arriving(BOUNDARY)

    def run_round(self, node: Node, number: int, one: Round, kept: Kept, is_repeated: bool) -> dict[str, Result]:
        """Only macros that an operator sets outlast the round."""
        if one.parameters:
            node = deepcopy(node)
        run = copy(self)
        run.process = replace(self.process, macros=self.process.macros | dict(one.macros))
        run.is_repeated |= is_repeated
        within = {inner.name: inner for inner in list(node.walk())[1:]}
        for (name, key), value in one.parameters.items():
            within[name].parameters[key] = value
        level = Level(node, number)
        sources = {port: kept[id(value)] for port, value in one.sources.items()}
        sources |= {port: run.keep_rows(sources[port], rows) for port, rows in one.rows.items()}
        with _naming(one):
            sinks = run.run_graph(level.graph, sources)
        if has_effect(node):
            self.process.macros |= {name: value for name, value in run.process.macros.items() if name not in one.macros}
        self.notice = self.notice or run.notice
        for port in level.inside.sinks if level.inside else ():
            values: list[Any] = [carried.value for name, carried in sinks.items() if port.number(name) is not None]
            for given in values or [None]:
                verify(port, given)
        return {name: carried.value for name, carried in sinks.items()}

    def run_rounds_on_cluster(
        self, node: Node, number: int, rounds: Sequence[Round], progress: Callable[[float], None]
    ) -> list[dict[str, Result]]:
        assert self.cluster is not None
        finished = self.cluster.map(partial(_round_elsewhere, self.process, node, number), rounds, progress)
        for one in finished:
            for path, sha256 in one.files.items():
                if self.fingerprints.of(path) != sha256:
                    raise UserError("On a worker of the cluster, {file} has other contents than here.", file=path)
            self.seeds |= one.seeds
            self.note_read(one.files)
            for report in one.reports:
                self.report(report)
        return [one.results for one in finished]

    def run_node(self, node: Node, arriving: Ports) -> Ports:
        with _blaming(node):
            return compute(self, node, arriving)


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    try:
        yield
    except (OperatorError, StoppedError):
        raise
    except UserError as error:
        grant = error.grant if isinstance(error, ConsentError) else ""
        raise OperatorError(node.name, error.message, grant=grant, instead=error.instead) from error
    except MemoryError as error:
        raise OperatorError(
            node.name, Message("There is not enough memory. Use fewer rows, words or topics.")
        ) from error
    except Exception as error:
        message = Message(
            "It failed because of a fault in the program ({kind}: {error}).", kind=type(error).__name__, error=error
        )
        raise OperatorError(node.name, message, traceback.format_exc()) from error


@contextmanager
def _naming(one: Round) -> Iterator[None]:
    try:
        yield
    except OperatorError as error:
        if not one.macros or error.failure.grant:
            raise
        name, value = next(iter(one.macros.items()))
        where = Message("That was in the round with {name} = {value}.", name=name, value=value)
        failure = error.failure
        raise OperatorError(
            failure.name, joined(" ", [failure.message, where]), failure.details, "", failure.instead
        ) from error


@dataclass(frozen=True)
class _RemoteRound:
    """What a worker of the cluster sends back."""

    results: dict[str, Result]
    reports: list[Finished]
    seeds: dict[str, int]
    files: dict[Path, str]


def _round_elsewhere(process: Process, node: Node, number: int, one: Round) -> _RemoteRound:
    run = Run(process, threads=1)
    results = run.run_round(node, number, one, run.keep_sources([one]), is_repeated=True)
    return _RemoteRound(results, list(run.reports.values()), run.seeds, run.files)


def _forget_used(graph: Graph, made: dict[str, Ports], waiting: set[str]) -> None:
    """Free the memory of the outputs that nothing is going to ask for."""
    asking = waiting | {BOUNDARY} | {node.name for node in graph.nodes if not node.enabled}
    wanted = {(wire.source, wire.output) for wire in graph.wires if wire.target in asking}
    for name, ports in made.items():
        made[name] = {port: carried for port, carried in ports.items() if (name, port) in wanted}


def _predecessors(graph: Graph, ordered: list[Node]) -> dict[str, set[str]]:
    """For each node, those that must have run before it."""
    earlier: set[str] = set()
    effects: set[str] = set()
    before = {}
    for node in ordered:
        before[node.name] = set(earlier) if has_effect(node) else (graph.upstream(node.name) & earlier) | effects
        earlier.add(node.name)
        if has_effect(node):
            effects = {node.name}
    return before
