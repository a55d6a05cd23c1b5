"""Telling whether an edit has outdated what a node computed, without touching any file."""

import hashlib
import os
from contextlib import suppress

from workbench.errors import UserError
from workbench.process.graph import CycleError, Graph, Node, Process
from workbench.process.parameters import File, path_of
from workbench.process.registry import declaration
from workbench.process.settings import macros_for, substitute, written_value


def signatures(process: Process) -> dict[str, str]:
    """For each node, a hash of its settings and of all that leads to it. Names and places do not count."""
    found: dict[str, str] = {}

    def own(node: Node) -> list[object]:
        operator = declaration(node.key)
        written = {one.key: written_value(node, one) for one in operator.parameters} if operator else {}
        written |= node.parameters
        for key, value in written.items():
            with suppress(UserError):
                written[key] = substitute(value, macros_for(node, process))
        for one in operator.parameters if operator else ():
            if isinstance(one, File):  # Saving respells paths.
                written[one.key] = os.path.normpath(process.folder / path_of(str(written[one.key])))
        return [node.key, node.enabled, sorted(written.items())]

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
