"""What leads to a result in the open process."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from workbench.data.conditions import parse_filter_entry
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.engine.cache import Cache
from workbench.errors import UserError
from workbench.gui.document import Document
from workbench.gui.language import tr
from workbench.gui.runner import Runner
from workbench.linguistics.corpus.search import writing
from workbench.process.disk import look_nowhere
from workbench.process.graph import BOUNDARY, Node
from workbench.process.operator import Operator
from workbench.process.ports import Input, find
from workbench.process.questions import Outlet, Traceable
from workbench.process.registry import declaration
from workbench.process.settings import read_settings
from workbench.process.usual_questions import FIGURE, FILTER, QUERY, having
from workbench.storage.parts import DamagedError


def load_result(stored: Any) -> Result:
    try:
        value: Result = Cache().shelf.get(stored)
    except DamagedError:
        raise UserError(
            "This result is no longer in the cache, or could not be kept there. Run the process again."
        ) from None
    return value


def _condition_of(choosing: Operator) -> str:
    """Of a Filter Examples, if it has one that users would type."""
    settings = choosing.settings
    if settings["condition_class"] == "custom_filters" and len(entries := settings["filters_list"]) == 1:
        try:
            one = parse_filter_entry(entries[0][1])
        except UserError:  # It is still being typed.
            return ""
        value = re.sub(r"\\(.)", r"\1", one.value)
        return f"{one.attribute} = {value}" if having(one.attribute, value) == [one] else ""
    return str(settings["parameter_string"]) if settings["condition_class"] == "attribute_value_filter" else ""


@dataclass(frozen=True)
class Lineage:
    document: Document
    runner: Runner

    def outlet(self, name: str, port: str) -> Outlet:
        report = self.runner.report(name)
        if report is None:
            return Outlet(name, port)
        return Outlet(name, port, tuple(report.attributes.get(port, ())), partial(load_result, report.stored.get(port)))

    def stored(self, outlet: Outlet) -> Any:
        """Its description in the cache, if it is up to date."""
        report = self.runner.report(outlet.name)
        return report and report.stored.get(outlet.port)

    def node(self, name: str) -> Node | None:
        return self.document.process.node(name)

    def operator(self, name: str) -> Operator | None:
        """With the node's settings."""
        node = self.node(name)
        declared = declaration(node.key) if node else None
        if not (node and declared):
            return None
        return declared(**read_settings(node, declared, self.document.process, look_nowhere).values)

    def inputs(self, name: str) -> dict[str, Outlet]:
        if not (place := self.document.process.place_of(name)):
            return {}
        wires = place[0].subprocesses[place[1]].into(name)
        return {wire.input: self.outlet(wire.source, wire.output) for wire in wires if wire.source != BOUNDARY}

    def _needed(self, name: str) -> dict[str, Outlet]:
        """Without optional inputs, such as a table of metadata."""
        operator, inputs = self.operator(name), self.inputs(name)
        ports = {port: find(operator.inputs, port) for port in inputs} if operator else {}
        return {port: inputs[port] for port, one in ports.items() if isinstance(one, Input) and not one.optional}

    def upstream(self, outlet: Outlet) -> list[Outlet]:
        """The nearest first, from this one on."""
        found = [outlet]
        for one in found:
            found += [source for source in self._needed(one.name).values() if source not in found]
        return found

    def narrowing(self, outlet: Outlet | None) -> str:
        """The queries and conditions that lead here by first inputs, or nothing if one has no short form."""
        steps: list[str] = []
        while outlet and (operator := self.operator(outlet.name)):
            if operator.key == QUERY:
                steps.insert(0, writing.caption_of(operator.settings["query"]))
            elif operator.key == FILTER:
                is_met = outlet.port == operator.outputs[0].name and not operator.settings["invert_filter"]
                if not (is_met and _condition_of(operator)):
                    return ""
                steps.insert(0, _condition_of(operator))
            outlet = self._first_input(outlet)
        return ", ".join(steps)

    def part_of_corpus(self, outlet: Outlet) -> str:
        """What has chosen the texts that this counts or searches, if not all of them."""
        parts: list[str] = []
        while source := self._first_input(outlet):
            outlet = source
            operator = self.operator(outlet.name)
            if operator and operator.key == FILTER and not outlet.has_lines:
                condition = _condition_of(operator) or outlet.name
                is_met = (outlet.port == operator.outputs[0].name) != operator.settings["invert_filter"]
                parts.insert(0, condition if is_met else tr("not {condition}", condition=condition))
        return ", ".join(parts)

    def _first_input(self, outlet: Outlet) -> Outlet | None:
        operator = self.operator(outlet.name)
        return self.inputs(outlet.name).get(operator.inputs[0].name) if operator and operator.inputs else None

    def gives_rows(self, outlet: Outlet) -> bool:
        operator = self.operator(outlet.name)
        port = find(operator.outputs, outlet.port) if operator else None
        return port is not None and issubclass(port.type, ExampleSet)

    def sources(self, outlet: Outlet) -> list[Outlet]:
        """The rows that all else was made from."""
        return [one for one in self.upstream(outlet) if not self._needed(one.name) and self.gives_rows(one)]

    def corpus_of(self, lines: Outlet) -> Outlet | None:
        """The texts in which these lines were found, if they are in the process."""
        return next(
            (one for one in self.upstream(lines) if self.gives_rows(one) and one.attributes and not one.has_lines), None
        )

    def numbers_and_chart(self, outlet: Outlet) -> list[Outlet]:
        """If it is one of the two. Where the chart has been set as a figure, that stands for it."""
        operator = self.operator(outlet.name)
        is_figure = operator is not None and operator.key == FIGURE
        source = self.inputs(outlet.name).get("chart") if is_figure else outlet
        operator = self.operator(source.name) if source else None
        if not (source and isinstance(operator, Traceable) and {port.name for port in operator.outputs} > {"chart"}):
            return []
        table = next(port.name for port in operator.outputs if port.name != "chart")
        chart, graph = Outlet(source.name, "chart"), self.document.process.graph
        following = (graph.node(wire.target) for wire in graph.out_of(chart.name) if wire.output == chart.port)
        figures = (Outlet(node.name, "figure") for node in following if node and node.enabled and node.key == FIGURE)
        if outlet.port == table:
            return [outlet, next(figures, chart)]
        return [Outlet(source.name, table), outlet] if source == chart else []

    def counted_by(self, outlet: Outlet) -> tuple[Traceable, Outlet] | None:
        """The operator whose rows or marks these are, even if they have been filtered, sorted or set as a figure."""
        for one in self.upstream(outlet):
            operator = self.operator(one.name)
            if operator is None or one.attributes != outlet.attributes:
                return None
            if isinstance(operator, Traceable) and operator.key != FIGURE:
                return (operator, one) if type(operator).evidence is not Traceable.evidence else None
            if len(self.inputs(one.name)) != 1 or (not one.attributes and operator.key != FIGURE):
                return None
        return None
