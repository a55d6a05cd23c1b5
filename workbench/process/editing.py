"""The edits that the canvas offers, as plain functions on the graph."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from itertools import islice
from pathlib import Path

from workbench.errors import UserError
from workbench.process import rmp
from workbench.process.building import SPACING, Level, bypass
from workbench.process.disk import entries_below
from workbench.process.graph import BOUNDARY, CycleError, Graph, Node, Process, Wire
from workbench.process.parameters import File
from workbench.process.ports import Input, Output, Port
from workbench.process.registry import declaration, operators
from workbench.process.saving import moved
from workbench.process.settings import MACRO, macros_used

_SEARCHED_ENTRIES, _SAMPLED_FILES = 50_000, 2000
_OPENING = 2**18
"""So many of a dropped folder's files decide which operator reads it."""


def fitting(level: Level, node: Node, wire: Wire) -> Wire | None:
    """The half-drawn wire, whose open end has no port, completed at the first port of the node that suits it."""
    inputs, outputs = level.port_names(node.name)
    if wire.input:
        candidates = [Wire(node.name, output, wire.target, wire.input) for output in outputs]
    else:
        free = [name for name in inputs if all(other.input != name for other in level.graph.into(node.name))]
        candidates = [Wire(wire.source, wire.output, node.name, name) for name in free]
    return next((candidate for candidate in candidates if not level.refusal(candidate)), None)


def halves(wire: Wire) -> tuple[Wire, Wire]:
    return Wire(wire.source, wire.output, BOUNDARY, ""), Wire(BOUNDARY, "", wire.target, wire.input)


def splice(level: Level, node: Node, wire: Wire) -> bool:
    """Lead the wire through the node, if its ports suit, and move what follows to the right to make room."""
    before, after = (fitting(level, node, half) for half in halves(wire))
    if not (before and after):
        return False
    graph = level.graph
    graph.connect(before)
    graph.connect(after)
    source, target = graph.node(wire.source), graph.node(wire.target)
    node.x = max(node.x, source.x + SPACING) if source else node.x
    if target and (shift := node.x + SPACING - target.x) > 0:
        for later in graph.nodes:
            if later is target or target.name in graph.upstream(later.name):
                later.x += shift
    return True


def append(level: Level, name: str, node: Node) -> None:
    """Wire the node to the first output of another that suits it. In a subprocess's chain, it becomes a link."""
    for output in level.port_names(name)[1]:
        onward = [wire for wire in level.graph.out_of(name) if wire.output == output]
        if level.parent.key != "process" and len(onward) == 1 and splice(level, node, onward[0]):
            return
        if whole := fitting(level, node, Wire(name, output, BOUNDARY, "")):
            level.graph.connect(whole)
            return


def remove(level: Level, name: str) -> None:
    """Delete a node. If it was a link in a chain that hands on what it gets, the chain is closed again."""
    graph = level.graph
    node, arriving = graph.node(name), {wire.input: wire for wire in graph.into(name)}
    assert node is not None
    bridges = [
        Wire(before.source, before.output, after.target, after.input)
        for after in graph.out_of(name)
        if not node.subprocesses and (before := arriving.get(bypass(node, after.output) or ""))
    ]
    graph.remove(name)
    graph.wires += bridges


def operators_for(level: Level, wire: Wire) -> list[str]:
    """The keys of the operators that could complete a half-drawn wire."""
    source, target = level.ends(wire)
    port = target if wire.input else source
    needs = port.needs if isinstance(port, Input) and wire.input else None

    def suits(other: Port) -> bool:
        if port and not (issubclass(other.type, port.type) or issubclass(port.type, other.type)):
            return False
        return (
            not (needs and isinstance(other, Output))
            or bool(other.like)
            or needs.name in [t.name for t in (*other.gives, *other.may, *other.passes)]
        )

    return [
        key
        for key, one in operators().items()
        if one.in_palette and any(map(suits, one.outputs if wire.input else one.inputs))
    ]


def copied(process: Process, graph: Graph, names: set[str], notes: set[int]) -> str:
    """These nodes and notes as a process of their own, with the wires between them and the macros that they use."""
    part = Graph(
        [node for node in graph.nodes if node.name in names],
        [wire for wire in graph.wires if wire.source in names and wire.target in names],
        [note for number, note in enumerate(graph.notes) if number in notes],
    )
    clip = Process(Node("process", process.root.name, subprocesses=[part]), path=process.path)
    used = macros_used(clip)
    clip.macros = {name: value for name, value in process.macros.items() if name in used}
    return rmp.serialize(moved(clip, None)).decode()


def paste(process: Process, graph: Graph, xml: str, x: float, y: float) -> list[str]:
    """Add a process's contents with their top left corner at this place, and give the names that the nodes got."""
    clip = rmp.parse(xml.encode())
    part = clip.graph
    process.adopt(part)
    corners = [(node.x, node.y) for node in part.nodes] + [note.place for note in part.notes]
    left, top = (min((corner[axis] for corner in corners), default=0) for axis in (0, 1))
    for node in part.nodes:
        node.x, node.y = node.x + x - left, node.y + y - top
    for note in part.notes:
        note.move(note.place[0] + x - left, note.place[1] + y - top)
    names = [node.name for node in part.nodes]
    # A whole process keeps its results when it is pasted into an empty one.
    ends = {*names, *([BOUNDARY] if graph is process.graph and not graph.nodes else [])}
    graph.wires += [wire for wire in part.wires if {wire.source, wire.target} <= ends]
    graph.nodes += part.nodes
    graph.notes += part.notes
    process.macros = clip.macros | process.macros
    return names


def tidy(graph: Graph, heights: dict[str, float], top: float) -> None:
    """Put each node one column to the right of all that feed it, and as level with them as there is room."""
    columns: dict[str, int] = {}
    members = defaultdict(list)
    for node in graph.in_order():
        columns[node.name] = max((columns.get(wire.source, -1) for wire in graph.into(node.name)), default=-1) + 1
        members[columns[node.name]].append(node)

    def wanted(node: Node) -> float:
        return min((source.y for wire in graph.into(node.name) if (source := graph.node(wire.source))), default=top)

    for column in sorted(members):
        free = top
        for node in sorted(members[column], key=lambda node: (wanted(node), node.y)):
            node.x, node.y = 45 + column * SPACING, max(free, wanted(node))
            free = node.y + heights[node.name] + 16


def up_to(process: Process, names: set[str]) -> Process:
    """A copy with only what these nodes need. A node in a subprocess needs all of the operator around it."""
    part = deepcopy(process)
    graph = part.graph
    needed = {node.name for node in graph.nodes if any(inner.name in names for inner in node.walk())}
    needed |= {name for last in needed for name in graph.upstream(last)}
    last = max((place for place, node in enumerate(graph.nodes) if node.name in needed), default=0)
    for node in graph.nodes[:last]:  # An earlier effect may set a macro that they read.
        if any(operator.has_effect for inner in node.walk() if (operator := declaration(inner.key))):
            needed |= {node.name} | graph.upstream(node.name)
    graph.nodes = [node for node in graph.nodes if node.name in needed]
    graph.wires = [wire for wire in graph.wires if wire.target in needed]
    return part


def breakpoints(process: Process) -> list[tuple[str, set[str]]]:
    """In the order of a run: each node with a breakpoint, and the nodes whose results are shown there."""

    def within(graph: Graph) -> Iterator[tuple[str, set[str]]]:
        for node in (node for node in graph.in_order() if node.enabled):
            if node.breakpoint == "before":
                yield node.name, {wire.source for wire in graph.into(node.name)} - {BOUNDARY}
            for inner in node.subprocesses:
                yield from within(inner)
            if node.breakpoint == "after":
                yield node.name, {node.name}

    try:
        return list(within(process.graph))
    except CycleError:
        return []


def set_path(process: Process, name: str, key: str, path: str) -> None:
    """Point a file parameter at a path. If it is a macro, or starts with one that is empty, that takes it."""
    node = process.node(name)
    assert node is not None
    macro = MACRO.match(written := str(node.parameters.get(key)))
    if macro and (macro[0] == written or process.macros.get(macro[1]) == ""):
        process.macros[macro[1]] = path
    else:
        node.parameters[key] = path


def _opening(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_OPENING)
    except OSError:  # The operator will name the cause.
        return b""


def reader_for(path: Path) -> tuple[str, str]:
    """The key of the operator that declares this kind of file or folder, and that of its parameter.

    Of several, it is the one that needs least else, and then the one that suits most files in the folder.
    """
    is_folder = path.is_dir()
    names = [path.name.lower()]
    if is_folder:
        try:
            files = (entry for entry in islice(entries_below(path), _SEARCHED_ENTRIES) if entry.is_file())
            names = [entry.name.lower() for entry in islice(files, _SAMPLED_FILES)]
        except OSError as error:
            raise UserError("The folder {path} cannot be read: {reason}.", path=path, reason=error.strerror) from None
    ranked = []
    for key, operator in operators().items():
        if operator.subprocesses or not all(port.optional for port in operator.inputs):
            continue
        required = sum(getattr(one, "required", False) and not one.when for one in operator.parameters)
        for parameter in operator.parameters:
            if type(parameter) is File and (parameter.or_folder or not is_folder):
                own = [name for name in names if name.endswith(parameter.suffixes)]
                count = sum(not name.endswith(parameter.foreign) for name in own)
                if count and (not parameter.known_by or parameter.known_by in _opening(path)):
                    ranked.append((required, -count, len(parameter.suffixes), key, parameter.key))
    if ranked:
        return min(ranked)[3:]
    if is_folder:
        raise UserError("No operator reads the files in {folder}.", folder=path.name)
    raise UserError("No operator reads a file such as {file}.", file=path.name)
