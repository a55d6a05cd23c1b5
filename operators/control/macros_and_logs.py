"""Operators that only hand things on, and have an effect on the way."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from operators.control.gathering import setting_table
from operators.control.loops import Numbered, ports_in, ports_out
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.process import Destination, Operator, Output, Pairs, Text
from workbench.process.graph import Written
from workbench.process.operator import Paths
from workbench.wording import Message, counted

_LOGGED = re.compile(r"\s*operator\.(.+)\.(value|parameter)\.(.+?)\s*")
_RAPIDMINERS_FIGURES = {"performance main criterion": "performance", "std deviation main criterion": "deviation"}


class HandsOn(Operator):
    has_effect = True

    given = ports_in("through", "Anything. Wire it in to have this operator run after it.")
    passed_on = ports_out("through", "The same.")


class SetMacro(HandsOn):
    """Give a macro a value for the operators that run later. In their parameters, `%{name}` stands for it."""

    key = "set_macro"
    title = "Set Macro"
    icon = "formula"
    keywords = "variable define"
    sets_macros = True

    macro = Text("", required=True, example="word", help="Its name.")
    value = Text("", help="Its value.")

    @classmethod
    def repathed(cls, written: Mapping[str, Written], paths: Paths) -> Mapping[str, Written]:
        return {"value": paths.change(str(written.get("value", "")))} if written.get("macro") in paths.macros else {}

    def run(self, given: Numbered) -> Numbered:
        self.context.set_macro(self.macro, self.value)
        self.context.say(Message("{macro} = {value}", macro=self.macro, value=self.value))
        return given


def _table(rows: list[dict[str, str]]) -> ExampleSet:
    return setting_table(rows) if rows else ExampleSet.of({})


class Log(HandsOn):
    """Note some values each time that it runs, as a row of a table. In a loop, that records every round.

    Write `operator.LDA.parameter.alpha` for a parameter, and `operator.Performance.value.accuracy` for a figure of an
    output: a criterion, `performance`, the mean of a table's column, or `time` in seconds, which no replay repeats.
    Log to Data gives the table.
    """

    key = "log"
    title = "Log"
    icon = "list"
    keywords = "record values table loop"
    tolerates: ClassVar[Mapping[str, str | None]] = {"sorting_type": "none|0", "sorting_k": None, "persistent": None}

    log = Pairs(columns=("column", "value"), required=True, help="Each column's name, and what it holds.")
    filename = Destination(
        suffixes=(".csv", ".txt", ".log"), optional=True, help="A file to write the table to, if any."
    )

    @classmethod
    def observes(cls, written: Mapping[str, Written]) -> set[str]:
        entries = (_LOGGED.fullmatch(value) for _, value in cls.log.read(written.get("log", "")))
        return {entry[1].replace("\\.", ".") for entry in entries if entry}

    def check(self) -> None:
        if wrong := [value for _, value in self.log if not _LOGGED.fullmatch(value)]:
            raise UserError(
                "'{entry}' must be operator.NAME.value.FIGURE or operator.NAME.parameter.KEY.", entry=wrong[0]
            )

    def run(self, given: Numbered) -> Numbered:
        from workbench.data.export import write_csv

        row: dict[str, Any] = {}
        for column, value in self.log:
            name, kind, key = _LOGGED.fullmatch(value).groups()  # type: ignore[union-attr]
            key = _RAPIDMINERS_FIGURES.get(key, key)
            row[column] = self.context.value_of(name.replace("\\.", "."), key, kind == "parameter")
        rows = self.context.logged(row)
        if self.filename != Path():
            self.context.write(self.filename, partial(write_csv, _table(rows)))
        self.context.say(Message("{rows} so far", rows=counted(len(rows), "row")))
        return given


class LogToData(HandsOn):
    """Give what a Log has noted so far, as a table."""

    key = "log_to_data"
    title = "Log to Data"
    icon = "table"

    table = Output(ExampleSet, "exampleSet", help="One row for each time that the Log ran.")
    log_name = Text("", help="The name of the Log, if there are several.")

    def run(self, given: Numbered) -> tuple[Numbered, ExampleSet]:
        table = _table(self.context.logged(name=self.log_name))
        self.context.say(table.describe())
        return given, table
