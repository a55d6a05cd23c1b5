"""For a bundle without its corpus: the process that starts from the lines which its queries have found."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial
from os.path import normpath
from pathlib import Path
from typing import Any

import pyarrow.compute as pc

from workbench.data.example_set import ExampleSet
from workbench.data.stored_file import SUFFIX, write_result
from workbench.data.tokens import Labels, Tokens
from workbench.engine.bundle import Record
from workbench.engine.cache import Cache
from workbench.errors import UserError
from workbench.files import free_path, safe_name, write_file
from workbench.process.building import Level, add_node, ports_of
from workbench.process.checking import has_effect
from workbench.process.editing import reader_for
from workbench.process.graph import BOUNDARY, Graph, Node, Process, Wire
from workbench.process.parameters import Sidecar
from workbench.process.pruning import forget_paths_of_disabled
from workbench.process.registry import declaration
from workbench.process.settings import read_settings
from workbench.process.traits import CONCORDANCE
from workbench.storage.parts import DamagedError
from workbench.wording import Message, counted

_TALLEST_NODE = 170
"""In RapidMiner's units."""


@dataclass(frozen=True)
class Cut:
    """Where a process parts from its corpus."""

    queries: list[str]
    """Those whose lines are carried."""
    disabled: list[str]
    """The other operators that cannot run without the corpus, or that only serve those."""


def _lines_port(node: Node) -> str:
    """The output at which a query gives its lines. Other operators have none."""
    return next((port.name for port in ports_of(node)[1] if CONCORDANCE in port.gives), "")


def queries_of(process: Process) -> list[Node]:
    return [node for node in process.graph.nodes if node.enabled and _lines_port(node)]


def sources_read(process: Process) -> dict[str, set[Path]]:
    """For each node on the top level, the files that it or one inside it reads, except sidecars. It asks the disk."""

    def read_by(node: Node) -> set[Path]:
        operator = declaration(node.key)
        if not (operator and node.enabled) or (settings := read_settings(node, operator, process)).errors:
            return set()
        sidecars = {settings.values[one.attribute] for one in operator.parameters if isinstance(one, Sidecar)}
        return {Path(normpath(file)) for file in operator(**settings.values).reads() if file not in sidecars}

    return {node.name: set[Path]().union(*map(read_by, node.walk())) for node in process.graph.nodes}


def cut_for(process: Process, read: Mapping[str, set[Path]], left_out: Collection[Path]) -> Cut:
    """Without queries, if none searches a file that is left out. `read` is from `sources_read`."""
    graph = process.graph
    searched = {name for node in queries_of(process) for name in graph.upstream(node.name) | {node.name}}
    corpus = {file for name in searched for file in read.get(name, ())}.intersection(left_out)
    lost: set[str] = set()
    queries: dict[str, str] = {}
    for node in graph.in_order():
        needs_lost = any(
            wire.source in lost and queries.get(wire.source) != wire.output for wire in graph.into(node.name)
        )
        if needs_lost or (node.enabled and not corpus.isdisjoint(read[node.name])):
            lost.add(node.name)
            if node.enabled and (port := _lines_port(node)):
                queries[node.name] = port
    for node in reversed(graph.in_order()):
        targets = {wire.target for wire in graph.out_of(node.name)}
        follows_lines = not graph.upstream(node.name).isdisjoint(queries)
        if targets and targets <= lost and not (follows_lines or has_effect(node)):
            lost.add(node.name)
    return Cut(
        list(queries), [node.name for node in graph.nodes if node.enabled and node.name in lost - queries.keys()]
    )


def amount_of(query: Node, record: Record) -> str:
    """How much of the corpus its lines pass on."""
    lines = _stored_lines(query, record)
    characters = pc.sum(pc.utf8_length(lines.table["text"])).as_py() or 0
    return Message(
        "{lines} with {characters}", lines=counted(len(lines), "line"), characters=counted(characters, "character")
    )


def _without_unused_words(value: Any) -> Any:
    """Tokens that were cut from a corpus still list all its lemmas and tags."""
    if isinstance(value, Labels):
        return value.compacted()
    if isinstance(value, Tokens):
        value = value.with_words(Labels(value.words, value.vocabulary).compacted())
        value = replace(value, further=tuple(one.compacted() for one in value.further))
    if not is_dataclass(value) or isinstance(value, type):
        return value
    return replace(value, **{one.name: _without_unused_words(getattr(value, one.name)) for one in fields(value)})


def _without_folders(lines: ExampleSet) -> ExampleSet:
    """A step remembers the file that it has read, such as a transducer."""

    def bare(value: Any) -> Any:
        return Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value

    steps = (replace(one, settings={key: bare(own) for key, own in one.settings.items()}) for one in lines.steps)
    return replace(lines, steps=tuple(steps))


def _stored_lines(query: Node, record: Record) -> ExampleSet:
    try:
        lines: ExampleSet = Cache().shelf.get(record["stored"][query.name][_lines_port(query)])
    except (DamagedError, KeyError):
        raise UserError("The lines are not in the cache, so the bundle cannot hold them.") from None
    return lines


def _move_below_the_others(graph: Graph, names: set[str]) -> None:
    moved = [node for node in graph.nodes if node.name in names]
    free = max(node.y for node in graph.nodes if node.name not in names) + _TALLEST_NODE
    shift = free - min(node.y for node in moved)
    for node in moved:
        node.y += shift


def from_lines(process: Process, record: Record, cut: Cut, folder: Path) -> Process:
    """A copy that reads each query's lines from a file, which is written to the folder. `record` is of its run.

    The queries stay in it, disabled, so that the recipient sees what was asked.
    """
    copy = deepcopy(process)
    graph, lost = copy.graph, {*cut.queries, *cut.disabled}
    for query in [node for node in graph.nodes if node.name in cut.queries]:
        file = free_path(folder / safe_name(query.name)) / f"lines{SUFFIX}"
        write_file(file, partial(write_result, _without_unused_words(_without_folders(_stored_lines(query, record)))))
        key, parameter = reader_for(file)
        reader = add_node(copy, graph, key, query.x, query.y)
        reader.parameters[parameter] = file.as_posix()
        if copy.node(name := f"Lines of {query.name}") is None:
            copy.rename(reader.name, name)
        output = ports_of(reader)[1][0].name
        onward = [wire for wire in graph.out_of(query.name) if wire.output == _lines_port(query)]
        for wire in (wire for wire in onward if wire.target not in lost):
            graph.connect(replace(wire, source=reader.name, output=output))
        if not graph.out_of(reader.name):
            graph.connect(Wire(reader.name, output, BOUNDARY, Level(copy.root).free_sink() or ""))
    graph.wires = [wire for wire in graph.wires if not (wire.source in lost and wire.target == BOUNDARY)]
    for node in (node for node in graph.nodes if node.name in lost):
        node.enabled = False
        for inner in node.walk():  # Topics are named under their top words, which are the corpus's.
            operator = declaration(inner.key)
            for one in operator.parameters if operator else ():
                if one.cosmetic:
                    inner.parameters.pop(one.key, None)
    _move_below_the_others(graph, lost)
    forget_paths_of_disabled(copy, process)
    return copy
