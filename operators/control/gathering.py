"""What loops make of the results of their rounds."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from workbench.data.collection import Collection
from workbench.data.example_set import ExampleSet
from workbench.data.namesakes import with_distinct_documents
from workbench.data.result_types import Result
from workbench.data.stacking import stacked
from workbench.errors import UserError
from workbench.linguistics.models.performance import Performance

Setting = Mapping[str, str]
"""What tells one round from the others."""


def setting_table(settings: Sequence[Setting]) -> ExampleSet:
    """A column whose values are all numbers, written plainly, holds numbers."""
    columns: dict[str, list[Any]] = {name: [setting[name] for setting in settings] for name in settings[0]}
    for name, texts in columns.items():
        for kind in (float, int):
            with suppress(ValueError):
                if all(text in (str(kind(text)), str(kind(text)).removesuffix(".0")) for text in texts):
                    columns[name] = list(map(kind, texts))
    return ExampleSet.of_rows(dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def _as_row(performance: Performance) -> ExampleSet:
    """Rounds on other rows may have another positive class."""
    positive = {"positive class": performance.positive} if performance.positive else {}
    return ExampleSet.of_rows([performance.logged() | positive])


def gathered(values: Sequence[Result], settings: Sequence[Setting]) -> Result:
    """Tables and performances become one table, with a column for what varied. Anything else is a collection."""
    tables = [_as_row(one) if isinstance(one, Performance) else one for one in values]
    if len(parts := [one for one in tables if isinstance(one, ExampleSet)]) == len(values):
        with suppress(UserError):
            whole = stacked(with_distinct_documents(parts))
            rounds = setting_table(settings).take([n for n, part in enumerate(parts) for _ in range(len(part))])
            columns = {}
            for name, attribute in rounds.attributes.items():
                if name not in whole:
                    columns[attribute] = rounds.table[name]
                elif whole.strings(name) != rounds.strings(name):
                    columns[replace(attribute, name=f"{name} (round)")] = rounds.table[name]
            return whole.set_aside(one.name for one in columns).with_columns(columns)
    return Collection(tuple(values), tuple(map(setting_text, settings)))


def setting_text(setting: Setting) -> str:
    return ", ".join(f"{name} = {value}" for name, value in setting.items())
