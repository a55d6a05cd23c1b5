import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from operators.shared.changes_table import SelectsAttributes
from workbench.data.arranging import column_of, in_order
from workbench.data.attributes import REGULAR, Attribute, Kind, attribute_set
from workbench.data.columns import combined, encoded_keys, first_rows, whole
from workbench.data.conditions import as_mask
from workbench.data.example_set import ExampleSet
from workbench.data.summaries import OF_ITS_KIND, OF_NUMBERS, Grouped
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.models.features import row_weights
from workbench.process import AttributeNames, Boolean, Output, Pairs, Revision, Text
from workbench.wording import Message, counted, listed

MOST_GROUPS, _MOST_CELLS = 5_000_000, 5_000_000_000
_BY_DEFAULT = {"use_default_aggregation": [True]}
_COUNTS = (
    "count",
    "count (ignoring missings)",
    "count (including missings)",
    "count (fractional)",
    "count (percentage)",
)
_FUNCTIONS = (*_COUNTS, *OF_NUMBERS, *OF_ITS_KIND, "concatenation", "percentile (75)")
_IN_RAPIDMINER = {
    "concatenation": "concat",
    "count (percentage)": "percentage_count",
    "count (fractional)": "fractional_count",
    "sum (fractional)": "fractional_sum",
    "count (including missings)": "countWithMissings",
    "count (ignoring missings)": "countWithOutMissings",
    "log product": "logProduct",
    "least (only occurring)": "leastO",
}
"""What the new attributes are called there."""


def _function(written: str) -> str:
    name = written.strip().lower().replace("standard deviation", "standard_deviation")
    if name not in _FUNCTIONS and not regex.fullmatch(r"percentile \((100|\d\d?(\.\d+)?)\)", name):
        raise UserError(
            "'{written}' is no function. The functions are {functions}.",
            written=written,
            functions=listed(_FUNCTIONS, 30),
        )
    return name


class Aggregate(SelectsAttributes):
    """Sum up the rows by group: count the lines of each genre, or average a topic's weight for each author.

    The functions are count, sum, average, median, variance, standard_deviation (both of a sample), minimum, maximum,
    mode, least, product, concatenation, count (percentage), sum (fractional) and percentile (75), which is
    Excel's PERCENTILE.EXC, as in RapidMiner.
    """

    key = "aggregate"
    title = "Aggregate"
    icon = "sum"
    keywords = "group count sum average mean pivot"
    revisions = (Revision("0.2.0", "A default aggregation takes in the words of word vectors."),)

    changed = Output(ExampleSet, "example set output", help="One row for each group.")
    aggregation_attributes = Pairs(
        columns=("attribute", "function"), choices=_FUNCTIONS, help="What to compute. With none, rows are counted."
    )
    group_by_attributes = AttributeNames(
        "", example="genre|author", help="Names, with | between them. Empty makes one group."
    )
    count_all_combinations = Boolean(False, expert=True, help="Also list combinations of values that no row has.")
    only_distinct = Boolean(False, expert=True, help="Take each value once.")
    ignore_missings = Boolean(True, expert=True, help="Otherwise one missing value makes the result missing.")
    use_default_aggregation = Boolean(False, expert=True, help="Apply one function to all the attributes chosen below.")
    default_aggregation_function = Text("average", validate=_function, when=_BY_DEFAULT, help="That function.")
    weigh_rows = Boolean(
        True, former=False, expert=True, help="Let each row count by its attribute with the role weight."
    )
    rapidminer_names = Boolean(
        True,
        former=False,
        expert=True,
        title="RapidMiner's names",
        help="Call the results concat(x), percentage_count(x) and so on, and not after the chosen functions.",
    )

    attribute_filter_type = replace(SelectsAttributes.attribute_filter_type, when=_BY_DEFAULT)
    invert_selection = replace(SelectsAttributes.invert_selection, when=_BY_DEFAULT)
    include_special_attributes = replace(SelectsAttributes.include_special_attributes, when=_BY_DEFAULT)

    def check(self) -> None:
        for _, function in self.aggregation_attributes:
            _function(function)

    def change(self, examples: ExampleSet) -> ExampleSet:
        keys = list(
            dict.fromkeys(examples.attribute(name) for name in attribute_set(self.group_by_attributes, examples))
        )
        wanted = [(name, _function(function)) for name, function in self.aggregation_attributes]
        usual, taken = _function(self.default_aggregation_function), {name for name, _ in wanted}
        of_words: Iterable[tuple[Attribute, pa.ChunkedArray]] = ()
        if self.use_default_aggregation:
            of_words = (pair for pair in self._word_columns(examples) if pair[0].name not in taken)
            rest = [one for one in self.selected(examples) if one not in keys and one.name not in taken]
            wanted += [(one.name, usual) for one in rest if one.kind.is_number or not _needs_numbers(usual)]
        groups, count, values = self._groups(examples, keys)
        columns: dict[Attribute, Any] = {
            replace(key, kind=Kind.NOMINAL if key.kind is Kind.TEXT else key.kind, role=REGULAR): own
            for key, own in zip(keys, values, strict=True)
        }
        weights = row_weights(examples) if self.weigh_rows and not self.only_distinct else None
        named = ((column_of(examples, name), function) for name, function in wanted)
        for (attribute, column), function in chain(named, zip(of_words, repeat(usual))):
            rows = Grouped(whole(column), groups, count, weights)
            with np.errstate(all="ignore"):
                kind, results = self._computed(attribute, function, rows.distinct() if self.only_distinct else rows)
            title = _IN_RAPIDMINER.get(function, function) if self.rapidminer_names else function
            columns[Attribute(f"{title}({attribute.name})", kind)] = results
        if len(columns) == len(keys):
            columns[Attribute("count(rows)", Kind.INTEGER)] = np.bincount(groups, minlength=count)
        table, order = ExampleSet.of(columns), np.arange(count)
        for key in reversed(keys):
            order = in_order(order, table.table[key.name].take(order))
        size = Message("{groups} of {rows}", groups=counted(count, "group"), rows=counted(len(examples), "row"))
        self.context.say(size if weights is None or not wanted else Message("{size}, each by its weight", size=size))
        return table.take(order)

    def _word_columns(self, examples: ExampleSet) -> Iterator[tuple[Attribute, pa.ChunkedArray]]:
        """Of the chosen words, which RapidMiner counts as attributes."""
        if not (vectors := examples.vectors):
            return
        places = np.flatnonzero(self.chosen(examples, vectors.vocabulary)[len(examples.attributes) :])
        if len(places) * len(examples) > _MOST_CELLS:
            raise UserError(
                "{words} in {rows} are too many to aggregate. Prune the words, or choose the attributes.",
                words=counted(len(places), "word"),
                rows=counted(len(examples), "row"),
            )
        weights = vectors.matrix(weighted=True).tocsc()
        for place in places.tolist():
            word, cells = vectors.vocabulary[place], slice(*weights.indptr[place : place + 2])
            values = np.zeros(len(examples))
            values[weights.indices[cells]] = weights.data[cells]
            attribute = Attribute(f"{word} (word)" if word in examples else word, Kind.REAL)
            yield attribute, attribute.column(values)

    def _groups(self, examples: ExampleSet, keys: list[Attribute]) -> tuple[Whole, int, list[pa.Array]]:
        """Each row's group, their number, and each key's value in each."""
        codes = [encoded_keys(examples.table[key.name]) for key in keys]
        sizes = [len(distinct) for _, distinct in codes]
        if not keys:
            return np.zeros(len(examples), np.int64), 1, []
        if not self.count_all_combinations:
            groups, count = combined([(places, len(distinct)) for places, distinct in codes], len(examples))
            firsts = first_rows(groups)
            return groups, count, [distinct.take(places[firsts]) for places, distinct in codes]
        if (count := math.prod(sizes)) > MOST_GROUPS:
            raise UserError(
                "There are more than {most_groups:,} combinations. Switch off 'count all combinations'.",
                most_groups=MOST_GROUPS,
            )
        every = np.indices(sizes).reshape(len(sizes), count)
        groups = np.ravel_multi_index([places for places, _ in codes], np.maximum(sizes, 1).tolist())
        return np.asarray(groups), count, [distinct.take(own) for (_, distinct), own in zip(codes, every, strict=True)]

    def _computed(self, attribute: Attribute, function: str, rows: Grouped) -> tuple[Kind, Any]:
        if _needs_numbers(function) and not attribute.kind.is_number:
            raise UserError(
                "The {function} needs numbers, but '{attribute}' is {kind}.",
                function=function,
                attribute=attribute.name,
                kind=attribute.kind.term,
            )
        known = rows.only(as_mask(rows.values.is_valid())) if rows.values.null_count else rows
        if function in _COUNTS:
            with_missing = "including" in function or not (self.ignore_missings or "ignoring" in function)
            kind = Kind.INTEGER if rows.weights is None else Kind.REAL
            results = pa.array((rows if with_missing else known).total_weights)
        else:
            kind, results = _summed_up(attribute, function, known)
            if not self.ignore_missings:
                results = pc.if_else(known.sizes < rows.sizes, None, results)
        if function.endswith(("(fractional)", "(percentage)")):
            total = (pc.sum(results).as_py() or 0) / (100 if "percentage" in function else 1)
            return Kind.REAL, pc.divide(results.cast(pa.float64()), pa.scalar(total or None, pa.float64()))
        return kind, results


def _summed_up(attribute: Attribute, function: str, rows: Grouped) -> tuple[Kind, pa.Array]:
    if function in OF_ITS_KIND:
        return Kind.NOMINAL if attribute.kind is Kind.TEXT else attribute.kind, OF_ITS_KIND[function](rows)
    if not _needs_numbers(function):
        return Kind.NOMINAL, rows.concatenated()
    found = OF_NUMBERS[function](rows) if function in OF_NUMBERS else rows.percentiles(float(function[12:-1]))
    return Kind.REAL, pa.array(found, from_pandas=True)


def _needs_numbers(function: str) -> bool:
    return function in OF_NUMBERS or function.startswith("percentile")
