"""A run as one HTML page that needs no other file. The template escapes all text."""

import base64
import math
import os
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2

from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.engine.events import Delivery
from workbench.engine.output_folder import REPORT, OutputFolder, sealed_report
from workbench.engine.record import deliveries, refuse_to_replace
from workbench.engine.scheduler import Ports, Run
from workbench.errors import UserError
from workbench.files import write_file
from workbench.process.graph import Graph, Node
from workbench.process.questions import Traceable
from workbench.process.registry import declaration
from workbench.process.saving import path_macros
from workbench.process.settings import MACRO, read_settings, written_value
from workbench.storage.parts import DamagedError

_ROWS, _COLUMNS, _LETTERS, _SIDE = 40, 14, 200, 70
_SHOWN_BESIDE_LINES = 5
_OF_EVERY_LINE = ("text", "match", "start", "end", "offset", "id", "document", "source", "language", "title", "edition")
Column = tuple[str, str, list[str]]
"""Its heading, its class in the style sheet, and its cells."""


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.6g}" if abs(value) < 1e6 else f"{value:,.0f}"
    return "" if value is None else _start_of(str(value), _LETTERS)


def _start_of(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + "…"


def _end_of(text: str, length: int) -> str:
    return text if len(text) <= length else "…" + text[-length:]


def _columns(rows: ExampleSet, names: list[str]) -> list[Column]:
    return [
        (name, "number" if rows.attributes[name].kind.is_number else "", list(map(_cell, rows.values(name))))
        for name in names
    ]


def _hits_in_context(lines: ExampleSet) -> list[Column]:
    spans = list(zip(lines.strings("text"), *(ends.tolist() for ends in lines.hits()), strict=True))
    return [
        ("", "left", [_end_of(text[:start], _SIDE) for text, start, _ in spans]),
        ("hit", "hit", [text[start:end] for text, start, end in spans]),
        ("", "right", [_start_of(text[end:], _SIDE) for text, _, end in spans]),
    ]


def _table(examples: ExampleSet, headings: dict[str, str]) -> dict[str, Any]:
    """Of many lines, a sample that is spread evenly; of another long table, the first rows."""
    step = math.ceil(len(examples) / _ROWS) if examples.is_concordance else 1
    shown = ExampleSet(examples.table[: _ROWS * step]).take(range(0, min(len(examples), _ROWS * step), step or 1))
    is_whole = len(shown) == len(examples)
    if shown.is_concordance:
        names = [name for name in shown.attributes if name not in _OF_EVERY_LINE]
        columns = _columns(shown, names[:_SHOWN_BESIDE_LINES]) + _hits_in_context(shown)
    else:
        columns = _columns(shown, list(shown.attributes)[:_COLUMNS])
        is_whole = is_whole and len(columns) == len(shown.attributes) and not examples.vectors
    columns = [(headings.get(name, name).replace("\n", ": "), kind, cells) for name, kind, cells in columns]
    return {"columns": columns, "rows": len(shown), "note": "" if is_whole else f"A part of {examples.describe()}."}


def _picture(chart: Chart) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        chart.save(Path(folder, "chart"), "svg")
        return {"picture": base64.b64encode(Path(folder, "chart").read_bytes()).decode()}


def _canvas(graph: Graph, shown: list[Delivery]) -> dict[str, Any]:
    places = {node.name: (1.45 * node.x, 0.62 * node.y) for node in graph.nodes} or {"": (0, 0)}
    left, top = (min(place[axis] for place in places.values()) for axis in (0, 1))
    places = {name: (x - left + 4, y - top + 4) for name, (x, y) in places.items()}
    wires = [(*places[wire.source], *places[wire.target]) for wire in graph.wires if wire.source and wire.target]
    results = {
        node.name: [one.number for one in shown if any(inner.name == one.operator for inner in node.walk())]
        for node in graph.nodes
    }
    size = [max(place[axis] for place in places.values()) + margin for axis, margin in ((0, 170), (1, 48))]
    return {
        "size": size,
        "wires": wires,
        "nodes": [(node, *places[node.name], results[node.name]) for node in graph.nodes],
    }


def _in_order(values: set[str]) -> list[str]:
    with suppress(ValueError):
        return sorted(values, key=float)
    return sorted(values)


def _method(run: Run, node: Node) -> dict[str, Any]:
    operator = declaration(node.key)
    assert operator is not None
    report = run.reports[node.name]
    settings = [
        f"{label} {' / '.join(_in_order(values))} in turn" if len(values) > 1 else f"{label} {min(values)}"
        for label, values in run.rounds.get(node.name, {}).items()
    ]
    return {
        "name": node.name if operator.title in node.name else f"{node.name}, {operator.title}",
        "settings": settings,
        "summary": "in each round" if report.repeated else report.summary,
        "cites": operator(**read_settings(node, operator, run.process).values).citations(),
    }


def _macros_used(run: Run) -> set[str]:
    """Those in the parameters that applied, of the operators that ran."""
    used = set()
    for node in run.process.root.walk():
        if (node.name in run.reports or node is run.process.root) and (operator := declaration(node.key)):
            values = read_settings(node, operator, run.process).values
            for parameter in (one for one in operator.parameters if one.applies(values)):
                used |= set(MACRO.findall(str(written_value(node, parameter))))
    return used


def _shown_macros(run: Run) -> dict[str, str]:
    """Of a path on this computer, only the last name. A query between slashes is no path."""
    paths, used = path_macros(run.process), _macros_used(run)
    shown = {name: value for name, value in run.process.macros.items() if name in used}
    for name, value in shown.items():
        if Path(value).is_absolute() and (name in paths or os.path.lexists(value)):
            shown[name] = Path(value).name
    return shown


def _output(run: Run, number: int, name: str, port: str) -> tuple[Delivery, Result]:
    with suppress(KeyError, DamagedError):
        if run.cache:
            value = run.cache.shelf.get(run.reports[name].stored[port])
            return Delivery(number, name, port, value.describe()), value
    raise UserError(
        "{name} has made nothing at '{port}', or that could not be kept in the cache.", name=name, port=port
    )


def _section(run: Run, delivery: Delivery, value: Result) -> tuple[Delivery, str, list[tuple[str, dict[str, Any]]]]:
    """With what its operator asks, and its tables and charts."""
    caption, headings = "", {}
    node = run.process.node(delivery.operator)
    if node and (declared := declaration(node.key)) and issubclass(declared, Traceable):
        settings = read_settings(node, declared, run.process)
        if not settings.errors:
            operator = declared(**settings.values)
            caption, headings = operator.caption(), operator.headings(delivery.port)
    pages = [
        (title, _picture(page) if isinstance(page, Chart) else _table(page.rows(), headings))
        for title, page in value.sheets().items()
    ]
    return delivery, caption, pages


def write_report(
    run: Run, results: Ports, record: dict[str, Any], path: Path, outputs: Sequence[tuple[str, str]] | None = None
) -> None:
    """It shows the `outputs`, each an operator's name and a port, or else the results."""
    if outputs is None:
        shown = [(delivery, results[f"result {delivery.number}"].value) for delivery in deliveries(run, results)]
    else:
        shown = [_output(run, number, name, port) for number, (name, port) in enumerate(outputs, 1)]
    sections = [_section(run, delivery, value) for delivery, value in shown]
    nodes = {node.name: node for node in run.process.root.walk()}
    methods = [_method(run, nodes[name]) for name in record["order"]]
    template = Path(__file__).with_name("report.html").read_text(encoding="utf-8")
    page = (
        jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
        .from_string(template)
        .render(
            title=run.process.path.stem if run.process.path else "Report",
            notes=[note.text for note in run.process.graph.notes],
            canvas=_canvas(run.process.graph, [delivery for delivery, _ in shown]),
            sections=sections,
            methods=methods,
            references=sorted({cited for method in methods for cited in method["cites"]}),
            record=record,
            macros=_shown_macros(run),
            files=[(Path(name).name, sha256) for name, sha256 in record["files"].items()],
        )
    )
    if run.process.out and path == run.process.out / REPORT:  # Any other place was chosen in a dialog, which asks.
        folder = OutputFolder(run.process.out)
        refuse_to_replace(run, folder.path, folder.protected([REPORT]))
        folder.keep_unsealed_report()
    write_file(path, lambda spare: spare.write_text(sealed_report(page), "utf-8", errors="replace"))
