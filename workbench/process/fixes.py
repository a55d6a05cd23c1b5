"""The edits that mend a problem. Each finds its place by name, so it works on any copy of the process."""

from workbench.process.building import Level, add_node, ports_of
from workbench.process.editing import fitting, splice
from workbench.process.graph import BOUNDARY, Graph, Node, Process, Wire


def _node(process: Process, name: str) -> Node:
    node = process.node(name)
    assert node is not None
    return node


def _graph_with(process: Process, parent: str, wire: Wire) -> Graph:
    return next(graph for graph in _node(process, parent).subprocesses if wire in graph.wires)


def is_loose(graph: Graph, node: Node) -> bool:
    """Whether it makes something that goes nowhere."""
    return node.enabled and bool(ports_of(node)[1]) and not graph.out_of(node.name)


def connect_result(name: str, process: Process) -> None:
    output = ports_of(_node(process, name))[1][0].names([])[0]
    process.graph.connect(Wire(name, output, BOUNDARY, Level(process.root).free_sink() or ""))


def likely_wire(level: Level, name: str, port: str) -> Wire | None:
    """Into this input, from the nearest node on its left whose results go nowhere yet."""
    target = level.graph.node(name)
    loose = [node for node in level.graph.nodes if (not target or node.x < target.x) and is_loose(level.graph, node)]
    nearest = max(loose, key=lambda node: node.x - (abs(node.y - target.y) if target else 0), default=None)
    return fitting(level, nearest, Wire(BOUNDARY, "", name, port)) if nearest else None


def connect(parent: str, wire: Wire, process: Process) -> None:
    next(graph for graph in _node(process, parent).subprocesses if graph.node(wire.source)).connect(wire)


def remove_parameter(name: str, key: str, process: Process) -> None:
    del _node(process, name).parameters[key]


def define_macro(name: str, process: Process) -> None:
    process.macros[name] = ""


def remove_wire(parent: str, wire: Wire, process: Process) -> None:
    _graph_with(process, parent, wire).wires.remove(wire)


def insert(parent: str, wire: Wire, key: str, process: Process) -> None:
    owner, graph = _node(process, parent), _graph_with(process, parent, wire)
    beside = graph.node(wire.source) or graph.node(wire.target)
    node = add_node(process, graph, key, *((beside.x, beside.y) if beside else (45, 34)))
    splice(Level(owner, next(n for n, inner in enumerate(owner.subprocesses) if inner is graph)), node, wire)
