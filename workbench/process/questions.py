"""What a click in a result asks for: operators, which are added to the process so that the answer replays."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from workbench.errors import UserError
from workbench.process.building import SPACING, Level, add_node, new_node
from workbench.process.graph import BOUNDARY, Graph, Node, Process, Wire, Written
from workbench.process.operator import Operator
from workbench.process.registry import declaration
from workbench.process.settings import written_value

Item = Mapping[str, Any]
"""A row of a table, or a mark of a chart."""
_LEFT, _TOP, _HEAD, _PORT = 45, 34, 80, 14
"""In RapidMiner's units: the first place, and what a node takes besides its ports and for each row of them."""


@dataclass(frozen=True)
class Outlet:
    """An output of a node."""

    name: str
    port: str
    attributes: tuple[str, ...] = field(default=(), compare=False)
    """Of what it gave when it last ran."""
    load: Callable[[], Any] = field(default=lambda: None, compare=False)
    """Gives that, if it is at hand."""

    @property
    def has_lines(self) -> bool:
        return {"text", "match", "start", "end"} <= set(self.attributes)


@dataclass(frozen=True)
class Question:
    key: str
    inputs: Mapping[str, "Outlet | Question"] = field(default_factory=dict)
    parameters: Mapping[str, Written] = field(default_factory=dict)
    port: str = ""
    """The output that answers it, if not the first."""
    is_inserted: bool = False
    """Whether it takes over the wires of its input, so that all that follows gets what it has changed."""
    is_kept: bool = True
    """Whether the answer is wired to a result. A corpus is not, since a run would write all of it."""
    numbers: str = ""
    """If the answer is a chart, the output with its table. That is wired to a result too."""


class Traceable(Operator):
    """An operator whose results lead to the lines behind them."""

    def caption(self) -> str:
        """What its settings ask, in a few words for a tab."""
        return ""

    def headings(self, port: str) -> dict[str, str]:
        """What to call the columns of an output whose names alone do not tell."""
        return {}

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        """The lines that a row or a mark of this output counts. `column` is where a row was clicked."""
        return None


def ask(process: Process, question: Question) -> Outlet:
    """Add what the process lacks of it, and wire the answer to a result."""
    outlet = _placed(process, question)
    if question.is_kept:
        deliver(process, outlet)
    if question.numbers:
        deliver(process, Outlet(outlet.name, question.numbers))
    return outlet


def deliver(process: Process, outlet: Outlet) -> None:
    """Unless a result has it already."""
    graph = process.graph
    is_there = any((wire.output, wire.target) == (outlet.port, BOUNDARY) for wire in graph.out_of(outlet.name))
    if graph.node(outlet.name) and not is_there and (sink := Level(process.root).free_sink()):
        graph.connect(Wire(outlet.name, outlet.port, BOUNDARY, sink))


def feed(process: Process, node: Node, port: str, question: Question) -> None:
    """Wire the answer of an operator without inputs to this input."""
    outlet, graph = _placed(process, question), process.graph
    graph.connect(Wire(outlet.name, outlet.port, node.name, port))
    if source := graph.node(outlet.name):
        _find_room(graph, source)


def _placed(process: Process, question: Question) -> Outlet:
    graph, wanted = process.graph, new_node(question.key)
    wanted.parameters |= question.parameters
    sources = {
        port: _placed(process, source) if isinstance(source, Question) else source
        for port, source in question.inputs.items()
    }
    if absent := next((source.name for source in sources.values() if not graph.node(source.name)), None):
        raise UserError("'{name}' is gone, or stands inside another operator. Nothing can be added to it.", name=absent)
    operator = declaration(question.key)
    assert operator is not None
    port = question.port or operator.outputs[0].name
    if same := next((node for node in graph.nodes if _is_same(graph, node, wanted, sources)), None):
        return Outlet(same.name, port)
    node = add_node(process, graph, question.key)
    node.parameters = wanted.parameters
    for source in sources.values() if question.is_inserted else ():
        for wire in (wire for wire in graph.out_of(source.name) if wire.output == source.port):
            graph.connect(Wire(node.name, port, wire.target, wire.input))
    for name, source in sources.items():
        graph.connect(Wire(source.name, source.port, node.name, name))
    _find_room(graph, node)
    return Outlet(node.name, port)


def _is_same(graph: Graph, node: Node, wanted: Node, sources: Mapping[str, Outlet]) -> bool:
    operator = declaration(wanted.key)
    if operator is None or node.key != wanted.key or not node.enabled:
        return False
    arriving = {wire.input: Outlet(wire.source, wire.output) for wire in graph.into(node.name)}
    return arriving == sources and all(
        written_value(node, one) == written_value(wanted, one) for one in operator.parameters if not one.cosmetic
    )


def _height(node: Node) -> float:
    operator = declaration(node.key)
    return _HEAD + _PORT * (max(len(operator.inputs), len(operator.outputs)) if operator else 1)


def _find_room(graph: Graph, node: Node) -> None:
    """To the right of what feeds it, and as high as there is room. What it feeds moves to the right."""
    feeding = [source for wire in graph.into(node.name) if (source := graph.node(wire.source))]
    node.x = max((source.x + SPACING for source in feeding), default=_LEFT)
    node.y = min((source.y for source in feeding), default=_TOP)
    fed = [later for later in graph.nodes if node.name in graph.upstream(later.name)]
    shift = max(node.x + SPACING - min((later.x for later in fed), default=math.inf), 0)
    for later in fed:
        later.x += shift
    in_column = (other for other in graph.nodes if other is not node and abs(other.x - node.x) < SPACING)
    for other in sorted(in_column, key=lambda other: other.y):
        if other.y < node.y + _height(node) and node.y < other.y + _height(other):
            node.y = other.y + _height(other)
