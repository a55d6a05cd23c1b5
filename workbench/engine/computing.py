"""The outputs of one operator: from the cache if all that they depend on is as it was, and else by running it."""

import os
import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from workbench.data.example_set import ExampleSet
from workbench.engine.cache import digest
from workbench.engine.context import NodeContext
from workbench.engine.events import Carried, Finished, from_fields, to_fields
from workbench.engine.provenance import code_hash, versions
from workbench.engine.run_state import RunState, WireValue
from workbench.errors import UserError
from workbench.process.checking import is_cacheable
from workbench.process.graph import Node
from workbench.process.operator import Operator
from workbench.process.parameters import Folders, Parameter, Sidecar
from workbench.process.reference import in_words
from workbench.process.settings import about_parameter
from workbench.process.traits import TRAITS
from workbench.storage.parts import DamagedError
from workbench.storage.sketches import sketch
from workbench.wording import from_json, to_json

_MOST_REPEATS = 40
"""How many ports an output that repeats its value can have."""


def compute(run: RunState, node: Node, arriving: Mapping[str, WireValue]) -> dict[str, WireValue]:
    began = time.perf_counter()
    context = NodeContext(run, node, arriving)
    context.progress(0)
    operator, errors = context.instantiate()
    for parameter, error in errors.items():
        raise UserError(about_parameter(type(operator), parameter, error))
    files: list[Path] = []
    sidecars: list[str] = []
    recipe = [_recipe(run, node, files, sidecars), versions(), code_hash("workbench")]
    key = digest([recipe, {port: carried.stored for port, carried in arriving.items()}])
    cacheable = is_cacheable(node) and not operator.fetches and all(carried.stored for carried in arriving.values())
    if not is_cacheable(node):
        files = operator.reads()  # The operators within it note their own.
    restored = _restore(run, key, sidecars) if cacheable else None
    if restored:
        outputs, summary, context.carried = restored
    else:
        results = operator.apply(**_arguments(operator, arriving))
        if operator.fetches:
            files = operator.reads()
        elif changed := next(filter(run.fingerprints.changed, files), None):
            raise UserError("The file {path} changed while it was read. Run the process again.", path=changed)
        passed_on = {id(carried.value): carried for carried in arriving.values() if carried.stored}
        outputs = {port: passed_on.get(id(value)) or run.keep(value) for port, value in results.items()}
        summary = context.summary or next((value.describe() for value in results.values()), "")
        if cacheable:
            _store(run, key, node, outputs, summary, context.carried, sidecars)
    run.note_read(files, are_unchanged=cacheable)
    decorated = operator.decorate({port: carried.value for port, carried in outputs.items()})
    outputs |= {port: run.keep(value) for port, value in decorated.items()}
    for port in operator.outputs:
        if port.repeats:
            outputs |= dict.fromkeys(port.names([], _MOST_REPEATS), outputs[f"{port.name} 1"])
    if run.has_effects:
        run.latest[node.name] = node, [carried.value for carried in outputs.values()]
    sketches = _sketches(run, node, operator, outputs)
    run.report(
        Finished(
            node.name,
            seconds=time.perf_counter() - began,
            cached=bool(restored),
            summary=summary,
            sizes={port: carried.value.describe() for port, carried in outputs.items()},
            stored={port: carried.stored for port, carried in outputs.items() if carried.stored},
            attributes={port: carried.value.attribute_names() for port, carried in outputs.items()},
            sketches=sketches,
            settings=in_words(node, operator, run.process),
            repeated=run.is_repeated,
            carried=context.carried,
            traits={
                port: {trait.name: trait.holds(carried.value) for trait in TRAITS}
                for port, carried in outputs.items()
                if isinstance(carried.value, ExampleSet)
            },
        )
    )
    return outputs


def _arguments(operator: Operator, arriving: Mapping[str, WireValue]) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for port in operator.inputs:
        numbered = {
            number: carried.value for name, carried in arriving.items() if (number := port.number(name)) is not None
        }
        in_order = dict(sorted(numbered.items()))
        if port.numbered:
            arguments[port.attribute] = in_order
        elif port.growing:
            arguments[port.attribute] = list(in_order.values())
        else:
            arguments[port.attribute] = in_order.get(0)
    return arguments


def _recipe(run: RunState, node: Node, files: list[Path], sidecars: list[str]) -> object:
    """All about a node and those within it that its result depends on. Notes its seeds and files on the way.

    Saving the process elsewhere does not change it, though that respells paths and renames the sidecars.
    """
    if not node.enabled:
        return None
    operator, errors = NodeContext(run, node).instantiate()
    read = [] if errors else operator.reads()
    files += read
    if operator.seed is not None:
        run.seeds[node.name] = operator.seed
    own = [operator.settings[one.attribute] for one in operator.parameters if isinstance(one, Sidecar)]
    sidecars += map(str, own)

    def place(path: Path | str) -> str:
        # Any other place of a sidecar counts, since the operator must run to ask for consent.
        is_beside = path in own and Path(os.path.realpath(path)).parent == Path(os.path.realpath(run.process.folder))
        return "beside the process" if is_beside else os.path.normpath(path)

    def setting(one: Parameter[Any]) -> object:
        value = operator.settings[one.attribute]
        if isinstance(one, Folders):
            return [(name, place(folder)) for name, folder in value]
        return place(value) if isinstance(value, Path) else value

    settings = {one.key: setting(one) for one in operator.parameters if not one.cosmetic}
    return {
        "operator": [node.key, code_hash(type(operator).__module__.split(".")[0])],
        "settings": [node.parameters, run.process.macros] if errors else settings,
        "seed": operator.seed,
        "files": [(place(path), run.fingerprints.of(path)) for path in read],
        "notices": [] if errors else operator.notices(),
        "inside": [
            [graph.wires, [(inner.name, inner.key, _recipe(run, inner, files, sidecars)) for inner in graph.nodes]]
            for graph in node.subprocesses
        ],
    }


def _store(
    run: RunState,
    key: str,
    node: Node,
    outputs: Mapping[str, WireValue],
    summary: str,
    vectors: list[Carried],
    sidecars: list[str],
) -> None:
    entry = {
        "carried": vectors,
        "sidecars": sidecars,
        "summary": to_json(summary),
        "outputs": {port: carried.stored for port, carried in outputs.items()},
        "inner": [to_fields(run.reports[one.name]) for one in list(node.walk())[1:] if one.name in run.reports],
    }
    run.to_cache(lambda cache: cache.put(key, entry))


def _restore(run: RunState, key: str, sidecars: list[str]) -> tuple[dict[str, WireValue], str, list[Carried]] | None:
    """The outputs, the summary and what it carries. The operators within the node report as they did when it ran."""
    if not run.cache or not (entry := run.cache.get(key)):
        return None
    try:
        outputs = {port: WireValue(run.cache.shelf.get(stored), stored) for port, stored in entry["outputs"].items()}
        for vectors in entry["carried"]:
            run.cache.shelf.get(vectors["stored"])
    except DamagedError:
        return None
    renamed = dict(zip(entry["sidecars"], sidecars, strict=True))

    def in_present_files(carried: list[Carried]) -> list[Carried]:
        return [one | {"file": renamed.get(one["file"], one["file"])} for one in carried]

    for report in entry["inner"]:
        finished = from_fields(Finished, report)
        finished = replace(finished, seconds=0.0, cached=True, carried=in_present_files(finished.carried))
        run.report(replace(finished, sketches={}, repeated=True) if run.is_repeated else finished)
    return outputs, from_json(entry["summary"]), in_present_files(entry["carried"])


def _sketches(run: RunState, node: Node, operator: Operator, outputs: Mapping[str, WireValue]) -> dict[str, Any]:
    """Of the outputs that a replay compares."""
    is_half_finished = operator.is_step and run.process.graph.node(node.name) is None
    is_replay = run.layout is not None
    if run.is_repeated or (is_half_finished and not is_replay):
        return {}
    incidental = {port.name for port in operator.outputs if port.incidental}
    return {port: _sketch(run, carried) for port, carried in outputs.items() if port not in incidental}


def _sketch(run: RunState, carried: WireValue) -> Any:
    key = digest(["sketch", carried.stored, run.layout, code_hash("workbench")])
    if run.cache and carried.stored and (found := run.cache.get(key)):
        return found
    made = sketch(carried.value, run.layout)
    if carried.stored:
        run.to_cache(lambda cache: cache.put(key, made))
    return made
