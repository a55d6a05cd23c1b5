"""Processes and operators for notebooks and scripts. docs/python.md shows them at work."""

import datetime
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import TEXT_ROLE, Attribute, Kind
from workbench.data.columns import mapped
from workbench.data.dates import parse_date
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.engine.cache import Cache
from workbench.engine.permissions import general_grants
from workbench.engine.record import deliveries
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.files import shipped
from workbench.process import overrides, saving
from workbench.process.building import Level, add_node
from workbench.process.graph import BOUNDARY, Listing, Node, Process, Wire
from workbench.process.settings import find_parameter
from workbench.wording import listed

__all__ = ["Study", "UserError", "call", "example", "load", "table"]


class Study:
    """A process. `set` and `macros` change it in memory, and give it back."""

    def __init__(self, process: Process) -> None:
        self.process = process

    def macros(self, **values: object) -> "Study":
        for name, value in values.items():
            overrides.set_macro(self.process, f"{name}={value}")
        return self

    def set(self, operator: str, **parameters: object) -> "Study":
        _set(self.process, operator, parameters)
        return self

    def run(
        self,
        *,
        allow_writing: bool = False,
        allow_services: bool = False,
        allow_downloads: bool = False,
        threads: int = 0,
    ) -> list[Result]:
        """What reaches result 1, result 2, ..."""
        grants = general_grants(allow_writing, allow_services, allow_downloads)
        run = Run(self.process, Cache(), threads, grants=grants)
        results = run.execute()
        return [results[f"result {delivery.number}"].value for delivery in deliveries(run, results)]

    def save(self, path: str | PathLike[str]) -> None:
        self.process = saving.save(self.process, Path(path))


def load(path: str | PathLike[str]) -> Study:
    return Study(saving.load(Path(path)))


def example(name: str) -> Study:
    """A copy of one that comes with the program, such as `word_senses`."""
    return Study(saving.moved(saving.load(shipped("processes") / f"{name}.rmp"), None))


def call(
    key: str, *inputs: Result | pa.Table | None, allow_downloads: bool = False, **parameters: object
) -> dict[str, Result]:
    """One operator as it is when newly dropped, on its inputs in their order. Gives its outputs by name."""
    process = Process()
    node = add_node(process, process.graph, key)
    _set(process, node.name, parameters)
    sources: dict[str, Result | None] = {}
    for value in inputs:
        ports = list(Level(process.root).port_names(node.name)[0])
        if len(sources) >= len(ports):
            raise UserError("{node} has only {count} inputs.", node=node.name, count=len(ports))
        if not isinstance(value, Result | pa.Table | None):
            raise UserError(
                "An input is a result or an Arrow table, not {kind}. pyarrow.table() makes one of a data frame.",
                kind=type(value).__name__,
            )
        sources[port := ports[len(sources)]] = _examples(value) if isinstance(value, pa.Table) else value
        process.graph.wires += [Wire(BOUNDARY, port, node.name, port)]
    # The caller has named the files and services.
    run = Run(process, Cache(), grants=general_grants(True, True, allow_downloads))
    made = run.run_node(node, {port: run.keep(value) for port, value in sources.items() if value is not None})
    return {port: carried.value for port, carried in made.items()}


def table(result: Result, sheet: str = "") -> pa.Table:
    """A table's attributes, or the numbers behind a chart. Of a model, one of its `sheets`, by default the first."""
    sheets = result.sheets()
    if (found := sheets.get(sheet) if sheet else next(iter(sheets.values()), None)) is None:
        raise UserError("It has no sheet '{sheet}', only {sheets}.", sheet=sheet, sheets=listed(sheets, most=30))
    return found.rows().table


def _set(process: Process, name: str, parameters: dict[str, Any]) -> None:
    for key, value in parameters.items():
        if isinstance(value, dict | list | tuple) and (node := process.node(name)):
            _set_list(node, key, value.items() if isinstance(value, dict) else value)
        else:
            overrides.set_parameter(process, f"{name}.{key}={value}")


def _set_list(node: Node, key: str, items: Iterable[Any]) -> None:
    entries = tuple((str(item[0]), str(item[1])) if isinstance(item, tuple) else ("item", str(item)) for item in items)
    node.parameters[find_parameter(node, key).key] = Listing("list", entries)


def _examples(given: pa.Table) -> ExampleSet:
    """The columns `text`, `id` and `label` get those roles. NaN is a missing value, as in pandas."""
    columns = {}
    for name, column in zip(given.column_names, given.columns, strict=True):
        field = given.schema.field(name)
        is_date = pa.types.is_date(field.type) or pa.types.is_timestamp(field.type)
        if pa.types.is_floating(field.type):
            column = pc.if_else(pc.is_nan(column), None, column)
        columns[_attribute(field, is_date)] = mapped(column, _as_date, Kind.DATE.arrow_type) if is_date else column
    return ExampleSet.of(columns)


def _as_date(moment: datetime.date) -> str | None:
    return parse_date(moment.isoformat()[: len("1900-01-01T00:00:00")])


def _attribute(field: pa.Field, is_date: bool) -> Attribute:
    if b"kind" in (field.metadata or {}):
        return Attribute.of(field)
    role = field.name if field.name in (TEXT_ROLE, "id", "label") else "regular"
    if role == TEXT_ROLE:
        kind = Kind.TEXT
    elif is_date:
        kind = Kind.DATE
    elif pa.types.is_integer(field.type):
        kind = Kind.INTEGER
    elif pa.types.is_floating(field.type):
        kind = Kind.REAL
    else:
        kind = Kind.NOMINAL
    return Attribute(field.name, kind, role)
