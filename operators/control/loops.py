"""Running a subprocess once, or once for each value or file."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatch
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from operators.control.gathering import Setting, gathered
from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.patterns import compile_pattern, fitting
from workbench.process import (
    AttributeName,
    Boolean,
    Choice,
    File,
    Input,
    Operator,
    Output,
    Pattern,
    Round,
    Subprocess,
    Text,
)
from workbench.wording import Message, counted, joined

MOST_ROUNDS = 10_000
Numbered = dict[int, Result]
GATHERED = "Tables are appended, with a column for what varied; other results become a collection."


def ports_in(name: str, help: str = "") -> Input:
    return Input(Result, name, growing=True, optional=True, numbered=True, help=help)


def ports_out(name: str, help: str = "") -> Output:
    return Output(Result, name, growing=True, help=help)


def at_ports(name: str, values: Numbered) -> dict[str, Result]:
    return {f"{name} {number}": value for number, value in values.items()}


def from_ports(name: str, sinks: Mapping[str, Result]) -> Numbered:
    return {int(port.split()[-1]): value for port, value in sinks.items() if port.startswith(f"{name} ")}


def gathered_from(name: str, rounds: Sequence[Mapping[str, Result]], settings: Sequence[Setting]) -> Numbered:
    numbered = [from_ports(name, sinks) for sinks in rounds]
    return {number: gathered([own[number] for own in numbered], settings) for number in numbered[0]}


def check_rounds(count: int) -> None:
    if count > MOST_ROUNDS:
        raise UserError("That would be {count:,} rounds. The limit is {limit:,}.", count=count, limit=MOST_ROUNDS)


class RunSubprocess(Operator):
    """Hold some operators in one box, to keep a large process tidy. Double-click it to go inside."""

    key = "subprocess"
    title = "Subprocess"
    icon = "box"
    keywords = "group nest box"
    subprocesses = (Subprocess((ports_out("in"),), (ports_in("out"),)),)

    given = ports_in("in", "What the operators inside get.")
    made = ports_out("out", "What they give.")

    def run(self, given: Numbered) -> Numbered:
        made = from_ports("out", self.context.subprocess(0, at_ports("in", given)))
        self.context.say(joined("; ", (value.describe() for value in made.values())) or Message("done"))
        return made


class Loops(Operator):
    icon = "loop"
    varies = True
    tolerates: ClassVar[Mapping[str, str | None]] = {"enable_parallel_execution": None, "reuse_results": "false"}
    subprocesses = (Subprocess((ports_out("input"),), (ports_in("output"),)),)

    given = ports_in("input", "What each round gets.")
    made = ports_out("output", GATHERED)

    def loop(
        self, sources: dict[str, Result], macros: list[dict[str, str]], settings: list[Setting], sinks: str = "output"
    ) -> Numbered:
        check_rounds(len(macros))
        self.context.say(counted(len(macros), "round"))
        return gathered_from(sinks, self.context.repeat(0, [Round(sources, own) for own in macros]), settings)


def _remarks(rows: ExampleSet, name: str, values: list[str]) -> Iterator[Message]:
    """On rows that a filter by the macro would put into no round, or into two."""
    if missing := rows.table[name].null_count:
        yield Message("none for the {rows} without '{name}'", rows=counted(missing, "row"), name=name)
    if rows.attributes[name].kind is Kind.DATE:
        for rough, finer in pairwise(sorted(values)):
            if finer.startswith(rough):
                yield Message(
                    "a filter for {rough} also keeps {finer}, so rounds may overlap", rough=rough, finer=finer
                )
                return


class LoopValues(Loops):
    """Run the operators inside once for each value of an attribute, which they get as a macro.

    All rows go in each time. To work on one genre, put Filter Examples inside, with `genre = "%{loop_value}"`.
    """

    key = "concurrency:loop_values"
    title = "Loop Values"
    keywords = "for each group repeat"

    attribute = AttributeName("", required=True, example="genre", help="An attribute of the first input.")
    iteration_macro = Text("loop_value", required=True, help="The macro that holds the value.")

    def run(self, given: Numbered) -> Numbered:
        if not isinstance(rows := given.get(1), ExampleSet):
            raise UserError("The input 'input 1' takes the example set whose values to loop over.")
        return self.over(rows, at_ports("input", given), "output")

    def over(self, rows: ExampleSet, sources: dict[str, Result], sinks: str) -> Numbered:
        name = rows.attribute(self.attribute).name
        if not (values := [value for value in dict.fromkeys(rows.strings(name)) if value]):
            raise UserError("There is nothing to loop over: no row has a '{name}'.", name=name)
        made = self.loop(
            sources, [{self.iteration_macro: value} for value in values], [{name: value} for value in values], sinks
        )
        self.context.say(joined("; ", [counted(len(values), "round"), *_remarks(rows, name, values)]))
        return made


class LoopFiles(Loops):
    """Run the operators inside once for each file of a folder. Give their reader `%{file_path}` as its file."""

    key = "concurrency:loop_files"
    title = "Loop Files"
    keywords = "for each file folder repeat batch"
    tolerates: ClassVar[Mapping[str, str | None]] = {**Loops.tolerates, "enable_macros": None}

    directory = File(suffixes=("",), or_folder=True, help="The folder.")
    filter_type = Choice("glob", ("glob", "regex"), help="How the files' names are chosen.")
    filter_by_glob = Text("", example="*.csv", when={"filter_type": ["glob"]}, help="* is any text. Empty takes all.")
    filter_by_regex = Pattern("", when={"filter_type": ["regex"]}, help="What the whole name must fit.")
    recursive = Boolean(False, help="Take the files in its folders too.")
    macro_for_file_name = Text("file_name", expert=True, help="The macro for the name.")
    macro_for_file_type = Text("file_type", expert=True, help="The macro for the ending.")
    macro_for_folder_name = Text("folder_name", expert=True, help="The macro for the folder.")

    def reads(self) -> list[Path]:
        """The readers inside answer for their files."""
        return []

    def run(self, given: Numbered) -> Numbered:
        files = LoopFiles.directory.files(self.directory, self.recursive)
        wanted = [fnmatch(file.name.lower(), self.filter_by_glob.strip().lower() or "*") for file in files]
        if self.filter_type == "regex":
            wanted = fitting(compile_pattern(self.filter_by_regex or ".*"), [file.name for file in files], whole=True)
        if not (files := [file for file, fits in zip(files, wanted, strict=True) if fits]):
            raise UserError("No file in {folder} has a name that fits the filter.", folder=self.directory)
        names = "file_path", self.macro_for_file_name, self.macro_for_file_type, self.macro_for_folder_name
        macros = [
            dict(zip(names, (str(file), file.name, file.suffix[1:], str(file.parent)), strict=True)) for file in files
        ]
        return self.loop(
            at_ports("input", given), macros, [{"file": file.relative_to(self.directory).as_posix()} for file in files]
        )
