"""Taking out of a process the files that no result uses, before it is handed on."""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy

from workbench.errors import UserError
from workbench.process.building import bypass
from workbench.process.checking import has_effect
from workbench.process.disk import look_nowhere
from workbench.process.graph import BOUNDARY, Graph, Node, Process
from workbench.process.parameters import File, Folders
from workbench.process.registry import declaration
from workbench.process.saving import path_macros
from workbench.process.settings import read_settings


def without_unused_files(process: Process) -> Process:
    """A copy in which readers that lead to no result and no effect are disabled, with all that they feed.

    Disabled operators lose their paths. Other loose operators stay as they are.
    """
    pruned = deepcopy(process)
    observed = set(_observed(pruned))
    _disable_unused_readers(pruned, pruned.graph, observed)
    if pruned != process and not _used(pruned.graph, observed):
        raise UserError("No output is wired to a result port, so there is nothing to pack. Wire one first.")
    forget_paths_of_disabled(pruned, process)
    return pruned


def forget_paths_of_disabled(pruned: Process, whole: Process) -> None:
    """Also the macros that were only their paths."""
    for disabled in (node for node in pruned.root.walk() if not node.enabled):
        for node in disabled.walk():
            for key in _path_keys(node):
                node.parameters.pop(key, None)
    for name in path_macros(whole) - path_macros(pruned):
        if not any(f"%{{{name}}}" in str(node.parameters) for node in pruned.root.walk()):
            pruned.macros.pop(name, None)


def newly_disabled(whole: Process, pruned: Process) -> list[str]:
    pairs = zip(whole.root.walk(), pruned.root.walk(), strict=True)
    return [before.name for before, after in pairs if before.enabled and not after.enabled]


def _path_keys(node: Node) -> list[str]:
    operator = declaration(node.key)
    parameters = operator.parameters if operator else ()
    return [key for one in parameters if isinstance(one, File | Folders) for key in (one.key, *one.aliases)]


def _observed(process: Process) -> Iterator[str]:
    for node in process.root.walk():
        if node.enabled and (operator := declaration(node.key)):
            with suppress(UserError):  # Checking reports it.
                yield from operator.observes(node.parameters)


def _used(graph: Graph, observed: set[str]) -> set[str]:
    """The nodes that have an effect, or whose outputs reach one or leave the graph."""
    used = {
        node.name
        for node in graph.nodes
        if node.enabled and (has_effect(node) or any(inner.name in observed for inner in node.walk()))
    }
    pending = [wire for wire in graph.wires if wire.target in used | {BOUNDARY}]
    followed = set()
    while pending:
        wire = pending.pop()
        if wire in followed or not (source := graph.node(wire.source)):
            continue
        followed.add(wire)
        if source.enabled:
            used.add(source.name)
            pending += graph.into(source.name)
        else:
            pending += [one for one in graph.into(source.name) if one.input == bypass(source, wire.output)]
    return used


def _disable_unused_readers(process: Process, graph: Graph, observed: set[str]) -> None:
    used = _used(graph, observed)
    loose = [node for node in graph.nodes if node.enabled and node.name not in used]
    readers = {node.name for node in loose if any(_may_read(inner, process) for inner in node.walk())}
    for node in loose:
        if readers & (graph.upstream(node.name) | {node.name}):
            node.enabled = False
    for node in graph.nodes:
        for inner in node.subprocesses if node.name in used else ():
            _disable_unused_readers(process, inner, observed)


def _may_read(node: Node, process: Process) -> bool:
    operator = declaration(node.key)
    if not (node.enabled and operator):
        return False
    settings = read_settings(node, operator, process, look_nowhere).values
    return any(isinstance(one, File | Folders) and one.applies(settings) for one in operator.parameters)
