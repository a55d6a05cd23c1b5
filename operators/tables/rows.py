"""The operators that choose and order rows, whatever they hold."""

from typing import Any

import numpy as np
import pyarrow as pa

from operators.shared.changes_table import ChangesTable, SelectsAttributes, chosen_rows_output
from operators.shared.input_checks import Inputs
from workbench.data.arranging import column_of, in_order
from workbench.data.attributes import LABEL
from workbench.data.columns import combinations, first_rows, mapped
from workbench.data.conditions import as_mask
from workbench.data.example_set import ExampleSet
from workbench.data.numbers import parse_real
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import as_sample
from workbench.linguistics.language.spelling import normalize
from workbench.linguistics.models.features import with_second_class
from workbench.process import (
    TEXT,
    AttributeName,
    Boolean,
    Choice,
    Input,
    Integer,
    Operator,
    Output,
    Pairs,
    Real,
    Seeded,
)
from workbench.wording import Message, counted, listed

_AMOUNTS = {"absolute": "sample_size", "relative": "sample_ratio", "probability": "sample_probability"}
_NO_TEXT = Message("The table has no text. Set 'compare' to attributes.")


def _when(sample: str, balanced: bool) -> dict[str, list[object]]:
    return {"sample": [sample], "balance_data": [balanced]}


def _too_few(size: int, count: int, label: str) -> UserError:
    if not count:
        return UserError("{size:,} cannot be drawn: there are no rows.", size=size)
    if label:
        return UserError(
            "{size:,} cannot be drawn: there are {count} rows with the label '{label}'.",
            size=size,
            count=count,
            label=label,
        )
    return UserError("{size:,} cannot be drawn: there are {count} rows.", size=size, count=count)


class Sample(ChangesTable, Seeded):
    """Draw some of the rows at random. They keep their order, and a larger sample holds a smaller one."""

    key = "sample"
    title = "Sample"
    icon = "dice"
    keywords = "random rows subset"
    keeps_attributes = True

    changed = chosen_rows_output()
    sample = Choice(
        "absolute", tuple(_AMOUNTS), numbered=True, help="A number of rows, a share of them, or a chance for each."
    )
    balance_data = Boolean(False, help="Give the amount for each value of the label.")
    sample_size = Integer(100, at_least=1, when=_when("absolute", False), help="The number of rows.")
    all_if_fewer = Boolean(
        False,
        preset=True,
        expert=True,
        when={"sample": ["absolute"]},
        help="Take all rows if there are fewer than that.",
    )
    sample_ratio = Real(0.1, at_least=0, at_most=1, when=_when("relative", False), help="The share, from 0 to 1.")
    sample_probability = Real(0.1, at_least=0, at_most=1, when=_when("probability", False), help="From 0 to 1.")
    sample_size_per_class = Pairs(columns=("label", "size"), when=_when("absolute", True), help="Others are dropped.")
    sample_ratio_per_class = Pairs(columns=("label", "ratio"), when=_when("relative", True), help="Others are dropped.")
    sample_probability_per_class = Pairs(
        columns=("label", "probability"), when=_when("probability", True), help="Others are dropped."
    )

    def change(self, examples: ExampleSet) -> ExampleSet:
        draws = np.random.RandomState(self.seed).random_sample(len(examples))
        parameter = _AMOUNTS[self.sample]
        groups = [("", np.arange(len(examples)), self.settings[parameter])]
        if self.balance_data:
            if not (label := examples.with_role(LABEL)):
                raise UserError("To balance the data, an attribute needs the role label.")
            labels = np.array(examples.strings(label.name), object)
            asked = dict(self.settings[f"{parameter}_per_class"])
            if not asked:
                raise UserError("To balance the data, give the amount for each label.")
            if unknown := asked.keys() - set(labels):
                raise UserError(
                    "No row has the label {names}. The labels are {labels}.",
                    names=listed(unknown),
                    labels=listed(sorted(set(labels))),
                )
            groups = [(name, np.flatnonzero(labels == name), parse_real(amount)) for name, amount in asked.items()]
        drawn = [np.zeros(0, np.int64)]
        for name, rows, amount in groups:
            size = int(amount if self.sample == "absolute" else amount * len(rows) + 0.5)
            if self.all_if_fewer and self.sample == "absolute":
                size = min(size, len(rows))
            if not 0 <= size <= len(rows):
                raise _too_few(size, len(rows), name)
            if self.sample == "probability":
                drawn.append(rows[draws[rows] < amount])
            else:
                drawn.append(rows[np.argsort(draws[rows])[:size]])
        kept = np.sort(np.concatenate(drawn))
        self.context.say(Message("drew {count:,} of {rows}", count=len(kept), rows=counted(len(examples), "row")))
        sample = with_second_class(examples).take(kept)
        return sample if len(kept) == len(examples) else as_sample(sample)


class Sort(ChangesTable):
    """Order the rows by an attribute. Equal rows keep their order, and missing values come last.

    Text is ordered as in a dictionary: letter case and accents count only between words that are otherwise equal. If
    most texts are numbers, these come first, by their value.
    """

    key = "sort"
    title = "Sort"
    icon = "sort"
    keywords = "order rank rows"
    keeps_attributes = True

    changed = chosen_rows_output()
    attribute_name = AttributeName("", required=True, help="What to order by.")
    sorting_direction = Choice(
        "increasing", ("increasing", "decreasing"), numbered=True, help="Smallest or largest first."
    )

    def change(self, examples: ExampleSet) -> ExampleSet:
        values = column_of(examples, self.attribute_name)[1]
        order = in_order(np.arange(len(examples)), values, self.sorting_direction == "decreasing")
        return with_second_class(examples).take(order)


def _without_spacing(text: str) -> str:
    return "".join(normalize(text).split())


class RemoveDuplicates(SelectsAttributes):
    """Drop rows that repeat an earlier one, such as a report that several newspapers printed.

    Lines count as equal when their text is, apart from spacing, and their hit stands at the same place in it. So two
    hits in one sentence both stay.
    """

    key = "remove_duplicates"
    title = "Remove Duplicates"
    icon = "duplicates"
    keywords = "unique repeated distinct lines"
    keeps_attributes = True

    changed = chosen_rows_output()
    duplicates = Output(ExampleSet, like="example set input", help="The rows that were dropped.")
    compare = Choice("attributes", ("text", "attributes"), preset="text", help="The text, or the chosen attributes.")
    treat_missing_values_as_duplicates = Boolean(False, expert=True, help="Whether two missing values are equal.")

    def check_inputs(self, inputs: Inputs) -> None:
        if self.compare == "text" and inputs["example set input"].lacks(TEXT):
            raise UserError(_NO_TEXT)

    def run(self, examples: ExampleSet) -> tuple[ExampleSet, ...]:
        columns = self._compared(examples)
        repeated = np.ones(len(examples), bool)
        repeated[first_rows(combinations(columns, len(examples))[0])] = False
        for column in () if self.treat_missing_values_as_duplicates else columns:
            repeated &= as_mask(column.is_valid())
        self.context.say(
            Message("dropped {count:,} of {rows}", count=repeated.sum(), rows=counted(len(examples), "row"))
        )
        return examples.take(np.flatnonzero(~repeated)), examples, examples.take(np.flatnonzero(repeated))

    def _compared(self, examples: ExampleSet) -> list[Any]:
        if self.compare == "text":
            if not examples.texts:
                raise UserError(_NO_TEXT)
            texts = examples.table[examples.texts[0].name]
            if not examples.is_concordance:
                return [mapped(texts, _without_spacing, pa.large_string())]
            lines = list(zip(texts.fill_null("").to_pylist(), examples.hits()[0].tolist(), strict=True))
            sides = [text[:start] for text, start in lines], [text[start:] for text, start in lines]
            return [pa.array(map(_without_spacing, side), pa.large_string()) for side in sides]
        # 'all' leaves out attributes with a role, but rows with different texts are no duplicates.
        texts = examples.texts if self.attribute_filter_type == "all" else []
        names = [one.name for one in self.selected(examples) + texts]
        if not names:
            raise UserError("No attribute is chosen to compare.")
        return [examples.table[name] for name in names]


class Multiply(Operator):
    """Hand one result to several operators.

    Any output can feed several inputs directly, so this only keeps the wires tidy.
    """

    key = "multiply"
    title = "Multiply"
    icon = "split"
    keywords = "copy branch"
    keeps_attributes = True

    given = Input(Result, "input", help="Anything.")
    output = Output(Result, growing=True, repeats=True, like="input", help="The same.")

    def run(self, given: Result) -> Result:
        return given
