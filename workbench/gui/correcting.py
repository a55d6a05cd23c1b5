"""A correction of metadata as one edit of the process: it adds Correct Metadata if need be, and writes its table."""

import os
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import count
from pathlib import Path

from workbench.gui.document import Document, Rewriting
from workbench.gui.language import tr
from workbench.linguistics.corpus.corrections import Corrections, read_corrections, write_corrections
from workbench.process.disk import look_nowhere
from workbench.process.graph import Node, Process
from workbench.process.questions import Outlet, Question, ask
from workbench.process.registry import operators
from workbench.process.settings import read_settings
from workbench.process.usual_questions import CORRECT_METADATA

_FILE = "corrections"


def corrected_outlet(process: Process, corpus: Outlet) -> Outlet | None:
    """The output of the Correct Metadata that this is wired to."""
    graph = process.graph
    following = (graph.node(wire.target) for wire in graph.out_of(corpus.name) if wire.output == corpus.port)
    names = (node.name for node in following if node and node.enabled and node.key == CORRECT_METADATA)
    return next((Outlet(name, operators()[CORRECT_METADATA].outputs[0].name) for name in names), None)


def correct(document: Document, corpus: Outlet, change: Callable[[Corrections], Corrections]) -> Outlet:
    """Gives the corrected corpus."""
    process = deepcopy(document.process)
    node = process.node(corpus.name)
    if node is None or node.key != CORRECT_METADATA:
        corpus = corrected_outlet(process, corpus) or _inserted(process, corpus)
        node = process.node(corpus.name)
    assert node is not None
    path = _file_of(process, node)
    after = change(before := read_corrections(path))
    if after != before or process != document.process:
        rewriting = Rewriting(path, partial(_turn, before, after), partial(_turn, after, before))
        document.edit_with_sidecar(tr("Correct the metadata"), process, rewriting)
    return corpus


def _file_of(process: Process, node: Node) -> Path:
    return Path(os.path.normpath(read_settings(node, operators()[node.key], process, look_nowhere).values[_FILE]))


def _inserted(process: Process, corpus: Outlet) -> Outlet:
    """With a table of its own, since the files of another corpus may have the same names."""
    taken = {_file_of(process, node) for node in process.root.walk() if node.key == CORRECT_METADATA}
    outlet = ask(process, Question(CORRECT_METADATA, {"corpus": corpus}, is_inserted=True, is_kept=False))
    node = process.node(outlet.name)
    if node and (usual := _file_of(process, node)) in taken:
        paths = (usual.with_name(usual.name.replace(".metadata.", f" ({number}).metadata.")) for number in count(2))
        node.parameters[_FILE] = next(path.name for path in paths if path not in taken and not path.exists())
    return outlet


def _turn(old: Corrections, new: Corrections, path: Path) -> None:
    """Only where the two differ, so that what was typed into the table meanwhile stays."""
    now = read_corrections(path)
    wanted = {place: value for place, value in now.items() if place in new or place not in old}
    wanted |= {place: value for place, value in new.items() if old.get(place) != value}
    if wanted != now:
        write_corrections(wanted, path)
