"""Filtering and sorting rows for reading, and the statistics of attributes."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from workbench.data.attributes import Attribute, Kind
from workbench.data.columns import encoded
from workbench.data.conditions import COMPARING, Columns, Condition, Reading, meeting, parse_condition
from workbench.data.dates import sort_key
from workbench.data.example_set import ExampleSet
from workbench.data.periods import sortable
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.wording import listed

_MANY_ROWS = 1000
_IN_VIEWS = Reading(ignores_case=True, missing_differs=True)
_LEADING_NUMBER = r"^(?P<number>-?[0-9]{1,18}(?:\.[0-9]{1,18})?)"
_ISO_DATE = r"^-?\d{4}(-\d\d(-\d\d(T[\d:]+)?)?)?$"


def containing(examples: ExampleSet, search: str, headings: Mapping[str, str] = {}) -> Whole:
    """The rows that hold this text in any attribute, or that meet a condition such as `date < 1900`.

    `headings` are what a view calls the attributes, by their names.
    """
    search = search.strip()
    if not search:
        return np.arange(len(examples))
    columns = partial(_column_called, examples, headings)
    if condition := _as_condition(columns, search):
        if not (met := meeting(condition, columns, len(examples), _IN_VIEWS)).any():
            _refuse_unknown_values(condition, columns)
        return np.flatnonzero(met)
    anywhere = np.zeros(len(examples), bool)
    for name, attribute in examples.attributes.items():
        if not attribute.kind.is_number or not search.strip("0123456789.-"):
            text = examples.table[name].cast(pa.large_string())
            anywhere |= pc.match_substring(text, search, ignore_case=True).fill_null(False).to_numpy()
    called = {_plain(name) for name in (*examples.attributes, *headings.values())}
    starts_with_heading = any(_plain(search).startswith(f"{name} ") for name in called)
    if not anywhere.any() and (starts_with_heading or regex.search(COMPARING, search)):
        columns(parse_condition(search)[0][0].attribute)  # It was meant as a condition: say what is wrong with it.
    return np.flatnonzero(anywhere)


def _refuse_unknown_values(condition: Condition, columns: Columns) -> None:
    for comparison in chain(*condition):
        attribute, values = columns(comparison.attribute)
        names_a_value = comparison.comparator == "eq" and attribute.kind is Kind.NOMINAL
        has_values = len(values) > values.null_count
        if names_a_value and has_values and not meeting([[comparison]], columns, len(values), _IN_VIEWS).any():
            raise UserError(
                "No '{attribute}' is '{value}'. There are {values}.",
                attribute=comparison.attribute,
                value=comparison.value,
                values=listed(pc.unique(values.drop_null()).to_pylist(), 4),
            )


def _plain(heading: str) -> str:
    return " ".join(heading.replace("_", " ").casefold().split())


def _column_called(
    examples: ExampleSet, headings: Mapping[str, str], heading: str
) -> tuple[Attribute, pa.ChunkedArray]:
    called = {name: name for name in examples.attributes} | dict(headings)
    alike = [name for name in called if _plain(called[name]) == _plain(heading) and name in examples]
    try:
        return column_of(examples, alike[0] if len(alike) == 1 else heading)
    except UserError:
        shown = (" ".join(one.replace("_", " ").split()) for one in called.values())
        raise UserError(
            "No column is called '{name}'. There are {names}.", name=heading, names=listed(shown, 20)
        ) from None


def _as_condition(columns: Columns, search: str) -> Condition:
    """Nothing unless it starts with the name of an attribute, since `a < b` may be text to look for."""
    try:
        condition = parse_condition(search)
        columns(condition[0][0].attribute)
    except UserError:
        return []
    return condition


def in_order(rows: Whole, values: Any, descending: bool = False) -> Whole:
    """The rows by their values, which are given in their order. Case and accents count last; missing values end it."""
    values = values if isinstance(values, pa.Array | pa.ChunkedArray) else pa.array(values, from_pandas=True)
    keys = {"value": values}
    is_text = pa.types.is_large_string(values.type) or pa.types.is_string(values.type)
    if is_text and len(values) > _MANY_ROWS and 4 * len((found := encoded(values))[1]) < len(values):
        places, distinct = found  # Only the different texts are compared.
        ranks = np.argsort(in_order(np.arange(len(distinct)), distinct, descending))
        return np.asarray(rows[np.argsort(ranks.astype(np.min_scalar_type(len(ranks)))[places], kind="stable")])
    if is_text and _are_dates_with_some_bc(values):
        keys = {"value": sortable(values)}
    elif is_text:
        folded = pc.utf8_normalize(pc.utf8_lower(pc.utf8_slice_codeunits(values, 0, 200)), "NFKD")
        keys = {"letters": pc.replace_substring(pc.replace_substring_regex(folded, r"\p{Mn}", ""), "ß", "ss"), **keys}
        keys = _numbers_among(values) | keys
    order = pc.sort_indices(pa.table(keys), [(key, "descending" if descending else "ascending") for key in keys])
    return np.asarray(rows[order.to_numpy()])


def _numbers_among(texts: Any) -> dict[str, Any]:
    """A key to sort by, if most are numbers. One stray word makes text of a column, but 20 still comes before 100."""
    if (pc.mean(pc.match_substring_regex(texts, _LEADING_NUMBER + "$")).as_py() or 0) <= 0.5:
        return {}
    return {"number": _numbers_in_front(texts)}


def _numbers_in_front(texts: Any) -> Any:
    return pc.struct_field(pc.extract_regex(texts, _LEADING_NUMBER), 0).cast(pa.float64())


def _leading_numbers(values: Any) -> Any:
    """If all the texts start with a number, as 1890s and 405–396 BC do."""
    found = _numbers_in_front(values)
    if found.null_count > values.null_count:
        return None
    return pc.if_else(pc.ends_with(values, " BC"), pc.negate(found), found)


def are_numbers(labels: list[str]) -> bool:
    return _leading_numbers(pa.array(labels, pa.large_string())) is not None


def in_reading_order(rows: Whole, values: Any, descending: bool = False) -> Whole:
    """As `in_order`, but texts that all start with a number go by that."""
    values = values if isinstance(values, pa.Array | pa.ChunkedArray) else pa.array(values, from_pandas=True)
    places = in_order(np.arange(len(rows)), values, descending)
    is_text = pa.types.is_large_string(values.type) or pa.types.is_string(values.type)
    if is_text and (numbers := _leading_numbers(values)) is not None:
        places = in_order(places, numbers.take(places), descending)
    return np.asarray(rows[places])


def _are_dates_with_some_bc(values: Any) -> bool:
    some_bc = pc.any(pc.starts_with(values, "-")).as_py()
    return bool(some_bc and pc.all(pc.match_substring_regex(values, _ISO_DATE)).as_py())


def with_sides(lines: ExampleSet) -> ExampleSet:
    """A concordance with the text to the `left` and `right` of each hit, around its `match`."""
    if not lines.is_concordance:
        return lines
    parts = list(zip(lines.strings("text"), *(bounds.tolist() for bounds in lines.hits()), strict=True))
    sides = {"left": [text[:start] for text, start, _ in parts], "right": [text[end:] for text, _, end in parts]}
    whole = lines.set_aside(sides).with_columns({Attribute(name, Kind.NOMINAL): side for name, side in sides.items()})
    first = ["left", "match", "right"]
    return replace(whole, table=whole.table.select([*first, *(name for name in whole.attributes if name not in first)]))


def word_column(examples: ExampleSet, word: int) -> Any:
    """One word's weight in each row."""
    assert examples.vectors is not None
    cells = np.flatnonzero(examples.vectors.words == word)
    weights = examples.vectors.weights
    values = np.zeros(len(examples), weights.dtype)
    values[np.searchsorted(examples.vectors.row_starts, cells, side="right") - 1] = weights[cells]
    return values


def column_of(examples: ExampleSet, name: str) -> tuple[Attribute, pa.ChunkedArray]:
    """An attribute, or the weights of a word, which RapidMiner counts as an attribute too."""
    if name not in examples and examples.vectors and name in examples.vectors.vocabulary:
        values = word_column(examples, examples.vectors.vocabulary.index(name))
        attribute = Attribute(name, Kind.INTEGER if values.dtype.kind == "i" else Kind.REAL)
        return attribute, attribute.column(values)
    attribute = examples.attribute(name)
    return attribute, examples.table[attribute.name]


def statistics(examples: ExampleSet) -> ExampleSet:
    """One row for each attribute. The deviation is that of a sample."""
    rows = []
    for name, attribute in examples.attributes.items():
        values = examples.table[name]
        counts = pc.value_counts(values.drop_null())
        row: dict[str, Any] = {"attribute": name, "type": attribute.kind.value, "role": attribute.role}
        row |= {"missing": values.null_count, "distinct": len(counts)}
        if attribute.kind is Kind.DATE and len(counts):
            dates = counts.field("values").to_pylist()
            row |= {"min": min(dates, key=sort_key), "max": max(dates, key=sort_key)}
        if attribute.kind.is_number:
            bounds = pc.min_max(values).as_py()
            row |= {
                key: f"{bound:.6g}" if isinstance(bound, float) else str(bound)
                for key, bound in bounds.items()
                if bound is not None
            }
            numbers = values.cast(pa.float64(), safe=False)
            row |= {"mean": pc.mean(numbers).as_py(), "median": pc.quantile(numbers)[0].as_py()}
            row |= {"deviation": pc.stddev(numbers, ddof=1).as_py()}
        if attribute.kind is Kind.NOMINAL:
            top = counts.take(np.argsort(-counts.field("counts").to_numpy(), kind="stable")[:5]).to_pylist()
            row["most frequent"] = ", ".join(f"{one['values'][:40]} ({one['counts']:,})" for one in top)
        rows.append(row)
    kinds = dict.fromkeys(["attribute", "type", "role"], Kind.NOMINAL) | dict.fromkeys(
        ["missing", "distinct"], Kind.INTEGER
    )
    kinds |= dict.fromkeys(["min", "max"], Kind.NOMINAL) | dict.fromkeys(["mean", "median", "deviation"], Kind.REAL)
    kinds["most frequent"] = Kind.NOMINAL
    return ExampleSet.of({Attribute(name, kind): [row.get(name) for row in rows] for name, kind in kinds.items()})
