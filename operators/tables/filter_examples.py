from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import ClassVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from operators.shared.changes_table import ChangesTable, chosen_rows_output
from operators.tables.computing import evaluated, pasting_parameter
from workbench.data.arranging import column_of
from workbench.data.attributes import LABEL, PREDICTION, REGULAR, TEXT_ROLE, Kind
from workbench.data.conditions import (
    PLAINLY,
    Comparison,
    Condition,
    Mask,
    Reading,
    as_mask,
    meeting,
    parse_condition,
    parse_filter_entry,
)
from workbench.data.example_set import ExampleSet
from workbench.data.expressions.operations import truths
from workbench.data.expressions.parsing import parse_expression
from workbench.data.expressions.values import AS_IN_RAPIDMINER, STAY_MISSING, Values
from workbench.errors import UserError
from workbench.linguistics.models.features import with_second_class
from workbench.process import Boolean, Choice, Output, Pairs, Text
from workbench.wording import Message, counted, joined, listed

SIMPLE, CUSTOM, EXPRESSION = "attribute_value_filter", "custom_filters", "expression"
_OF_ROLES = """no_missing_attributes missing_attributes no_missing_labels missing_labels correct_predictions
    wrong_predictions""".split()


def _meeting(examples: ExampleSet, condition: Condition, reading: Reading = PLAINLY) -> Mask:
    return meeting(condition, partial(column_of, examples), len(examples), reading)


def _having(examples: ExampleSet, role: str) -> str:
    if not (attribute := examples.with_role(role)):
        raise UserError("No attribute has the role {role}.", role=role)
    return attribute.name


class FilterExamples(ChangesTable):
    """Keep the rows that meet a condition, such as `date < 1900` or `genre = spoken && text contains war`.

    A date is compared as precisely as it is typed, so `date <= 1900` includes December 1900. A missing value is
    unequal to all others, and neither smaller nor larger. Rows keep their tokens and word vectors.
    """

    key = "filter_examples"
    title = "Filter Examples"
    icon = "filter"
    keywords = "rows select where subset subcorpus"
    tolerates: ClassVar[Mapping[str, str | None]] = {"filters_check_metadata": None}
    keeps_attributes = True

    changed = chosen_rows_output()
    unmatched = Output(ExampleSet, "unmatched example set", like="example set input", help="The other rows.")
    condition_class = Choice(
        CUSTOM,
        (SIMPLE, EXPRESSION, CUSTOM, "all", *_OF_ROLES),
        preset=SIMPLE,
        expert=True,
        help="The kind of condition.",
    )
    parameter_string = Text(
        "",
        required=True,
        title="condition",
        example="date < 1900",
        validate=parse_condition,
        when={"condition_class": [SIMPLE]},
        help="An attribute, one of = != < <= > >= contains, and a value; or an attribute and 'is missing'. "
        "&& and || join several.",
    )
    parameter_expression = Text(
        "",
        required=True,
        validate=parse_expression,
        is_expression=True,
        when={"condition_class": [EXPRESSION]},
        help="As in Generate Attributes.",
    )
    filters_list = Pairs(
        columns=("any name", "attribute.comparator.value"),
        when={"condition_class": [CUSTOM]},
        help="Conditions such as genre.is_in.spoken;written or size.gt.18.",
    )
    filters_logic_and = Boolean(True, when={"condition_class": [CUSTOM]}, help="Whether all must hold, or any.")
    invert_filter = Boolean(False, help="Keep the other rows instead.")
    missing_differs = Boolean(
        True, former=False, expert=True, help="Let != and its like keep the rows whose value is missing."
    )
    values_are_patterns = Boolean(
        True,
        preset=False,
        former=False,
        expert=True,
        when={"condition_class": [SIMPLE, CUSTOM]},
        help="Let a value after = or != be a regular expression, as in genre = news|novel, and ? mean a missing one.",
    )
    paste_macros = replace(pasting_parameter(), when={"condition_class": [EXPRESSION]})

    def check(self) -> None:
        if self.condition_class == CUSTOM:
            self._custom_condition()

    def run(self, examples: ExampleSet) -> tuple[ExampleSet, ...]:
        kept = self._met(examples) != self.invert_filter
        summary = Message("kept {count:,} of {rows}", count=kept.sum(), rows=counted(len(examples), "row"))
        self.context.say(joined("; ", [summary, self._remark(examples)]))
        rows = with_second_class(examples)
        return rows.take(np.flatnonzero(kept)), examples, rows.take(np.flatnonzero(~kept))

    @property
    def _reading(self) -> Reading:
        has_patterns = self.values_are_patterns and self.condition_class == SIMPLE
        return Reading(False, self.missing_differs, has_patterns, names_missing=self.values_are_patterns)

    def _remark(self, examples: ExampleSet) -> str:
        if self.condition_class != SIMPLE:
            return ""
        for comparison in chain(*parse_condition(self.parameter_string)):
            attribute, values = column_of(examples, comparison.attribute)
            names_a_value = comparison.comparator == "eq" and attribute.kind is Kind.NOMINAL
            if names_a_value and not _meeting(examples, [[comparison]], self._reading).any():
                return Message(
                    "no '{attribute}' is '{value}', but {values}",
                    attribute=attribute.name,
                    value=comparison.value,
                    values=listed(pc.unique(values.drop_null()).to_pylist(), 4),
                )
            if (
                values.null_count
                and not (_meeting(examples, [[comparison]], self._reading) & as_mask(values.is_null())).any()
            ):
                return Message(
                    "{count:,} without '{attribute}' meet no condition on it",
                    count=values.null_count,
                    attribute=attribute.name,
                )
        return ""

    def _custom_condition(self) -> Condition:
        comparisons = [parse_filter_entry(entry) for _, entry in self.filters_list]
        if self.filters_logic_and or not comparisons:
            return [comparisons]
        return [[comparison] for comparison in comparisons]

    def _met(self, examples: ExampleSet) -> Mask:
        kind = self.condition_class
        if kind == SIMPLE:
            return _meeting(examples, parse_condition(self.parameter_string), self._reading)
        if kind == CUSTOM:
            return _meeting(examples, self._custom_condition(), self._reading)
        if kind == EXPRESSION:
            rule = AS_IN_RAPIDMINER if self.missing_differs else STAY_MISSING
            return as_mask(
                Values(truths(*evaluated(examples, self.parameter_expression, rule, self.context))).column(
                    len(examples)
                )
            )
        if kind.endswith("predictions"):
            names = (_having(examples, role) for role in (LABEL, PREDICTION))
            label, prediction = (examples.table[name].cast(pa.large_string()) for name in names)
            compare = pc.equal if kind.startswith("correct") else pc.not_equal
            return as_mask(compare(label, prediction))
        if kind == "all":
            return np.ones(len(examples), bool)
        regular = [name for name, one in examples.attributes.items() if one.role in (REGULAR, TEXT_ROLE)]
        checked = [_having(examples, LABEL)] if "labels" in kind else regular
        complete = _meeting(examples, [[Comparison(name, "is_not_missing") for name in checked]])
        return complete if kind.startswith("no_") else ~complete
