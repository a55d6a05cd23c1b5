"""Telling whether an edit has outdated what a node computed, without touching any file."""

import hashlib
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from workbench.errors import UserError
from workbench.process.disk import look_nowhere
from workbench.process.graph import CycleError, Graph, Node, Process
from workbench.process.parameters import Sidecar
from workbench.process.registry import declaration
from workbench.process.saving import Move, repathed
from workbench.process.settings import macros_for, read_settings, substitute, written_value


def origin_of(sidecar: Path, moves: Sequence[Move]) -> object:
    """The same for a file and for the copies that have taken its place."""
    for number, move in reversed(list(enumerate(moves))):
        if sidecar in move.copies:
            return number, sidecar  # It was left behind, and its copy has gone on without it.
        sidecar = next((source for source, copy in move.copies.items() if copy == sidecar), sidecar)
    return sidecar


def signatures(process: Process, moves: Sequence[Move] = (), rewritten: Sequence[object] = ()) -> dict[str, str]:
    """For each node, a hash of its settings and of all that leads to it.

    Names and places on the canvas do not count, and nor do the `moves` that have brought the process to its folder.
    `rewritten` has the origin of a sidecar for each time that an edit has written it.
    """
    found: dict[str, str] = {}
    process = repathed(process, Path.as_posix)

    def own(node: Node) -> list[object]:
        operator = declaration(node.key)
        parameters = operator.parameters if operator else ()
        settings: dict[str, object] = {}
        for key, written in ({one.key: written_value(node, one) for one in parameters} | node.parameters).items():
            settings[key] = written
            with suppress(UserError):
                settings[key] = substitute(written, macros_for(node, process))
        for one in parameters:
            if operator and isinstance(one, Sidecar):
                values = read_settings(node, operator, process, look_nowhere).values
                path = Path(os.path.normpath(values[one.attribute]))
                origin = origin_of(path, moves)
                settings[one.key] = (origin, rewritten.count(origin)) if one.applies(values) else None
        return [node.key, node.enabled, sorted(settings.items())]

    def visit(graph: Graph, outside: object) -> object:
        def arriving(name: str) -> list[tuple[str, str, str]]:
            return sorted((wire.input, found.get(wire.source, ""), wire.output) for wire in graph.into(name))

        with suppress(CycleError):
            for node in graph.in_order():
                before = [outside, own(node), arriving(node.name)]
                inside = [visit(inner, before) for inner in node.subprocesses]
                found[node.name] = hashlib.sha256(repr([before, inside]).encode()).hexdigest()
        return arriving("")

    visit(process.graph, own(process.root))
    return found
