"""Whether rates differ between two sets of texts by more than they vary among the units of each."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.ranks import Cells, rank_tests
from workbench.kernels.significance import Sums, by_false_discoveries, presence_test, product_test, t_tests
from workbench.linguistics.corpus.copies import distinct_by_size
from workbench.linguistics.corpus.remnants import document_column
from workbench.linguistics.corpus.stand_ins import AUTHOR, DOCUMENT, name_for, remark_on_unused_source
from workbench.linguistics.corpus.units import authors_to_compare, documents_by
from workbench.wording import Message

_FOR_PRESENCE, _FOR_RANKS, _FOR_WEIGHTS = 10, 2, 2
"""The p of a further test counts so many times, so that it adds little to the false alarms of the first."""
_FEW_UNITS, _MOST_RANKED, _ALIKE_IN_LENGTH = 30, 20_000, 4


class Side(NamedTuple):
    of_units: Reals | Whole
    """Their sizes, by their numbers."""
    cells: Callable[[], Iterable[Cells]]
    """The rates in them."""
    full_size: int
    """In one test a smaller unit has less weight, since its rates are mostly chance."""

    @property
    def sizes(self) -> Reals:
        return self.of_units[self.of_units > 0].astype(float)

    @property
    def weights(self) -> Reals:
        return np.minimum(self.of_units / self.full_size, 1)


def _column(rows: ExampleSet, name: str) -> pa.Array:
    column = rows.table[name] if name in rows else None
    if name == DOCUMENT:
        column = document_column(rows)
    kind = Kind.NOMINAL.arrow_type
    return pa.nulls(len(rows), kind) if column is None else column.combine_chunks().cast(kind)


def _together(sides: Sequence[ExampleSet]) -> ExampleSet:
    """The attributes that both have."""
    one, other = (rows.metadata() for rows in sides)
    shared = one.table.drop_columns([name for name, own in one.attributes.items() if other.attributes.get(name) != own])
    return ExampleSet(pa.concat_tables([shared, other.table.select(shared.column_names).cast(shared.schema)]))


def source_names(sides: Sequence[ExampleSet], usual: str) -> list[str]:
    """Of each side's attribute for `DOCUMENT` or `AUTHOR`. A column may have enough values only in both together."""
    shared = name_for(_together(sides), usual)
    return [name_for(rows.metadata(), usual) if shared == usual else shared for rows in sides]


def sources_of(sides: Sequence[ExampleSet]) -> ExampleSet:
    """The document and the author of all their rows."""
    columns = {}
    for usual in (DOCUMENT, AUTHOR):
        named = zip(sides, source_names(sides, usual), strict=True)
        own = [_column(rows.metadata(), name) for rows, name in named]
        columns[Attribute(usual, Kind.NOMINAL)] = pa.concat_arrays(own)
    return ExampleSet.of(columns)


def _groups(sides: Sequence[ExampleSet]) -> Whole:
    return np.repeat([0, 1], list(map(len, sides)))


def units_of_sides(sides: Sequence[ExampleSet], sizes: Sequence[Whole]) -> tuple[list[Whole], bool]:
    """Of each side's rows, and whether they are authors. `sizes` are the rows' words. Copies are one unit."""
    authors = authors_to_compare(sources_of(sides), _groups(sides))
    if authors is None:
        units = list(map(documents_by, (rows.metadata() for rows in sides), source_names(sides, DOCUMENT)))
    else:
        units = np.split(authors, [len(sides[0])])
    return list(map(distinct_by_size, units, sides, sizes)), authors is not None


def remark_on_sources(sides: Sequence[ExampleSet], units: Sequence[Whole]) -> str:
    return remark_on_unused_source(_together(sides), _groups(sides), np.r_[units[0], -1 - units[1]])


def _by_ranks(sides: Sequence[Side], gaps: Reals) -> Reals:
    """Where a side has too few units for a t-test to find much. Far longer units would lack fewer words by nature."""
    few, many = sorted(sides, key=lambda side: len(side.sizes))
    lengths = [float(np.median(side.sizes)) for side in sides]
    if len(few.sizes) > _FEW_UNITS or len(many.sizes) > _MOST_RANKED or max(lengths) > _ALIKE_IN_LENGTH * min(lengths):
        return np.ones(len(gaps))
    more, less = rank_tests(few.cells(), many.cells(), (len(few.sizes), len(many.sizes)), len(gaps))
    return np.where((gaps > 0) == (few is sides[0]), more, less)


def corrected_p(sides: Sequence[Side], usual: Reals, ratios: Reals, unlisted: int = 0) -> Reals:
    """By Benjamini and Hochberg, where `unlisted` more could have been tested. `usual` are the rates in both sides.

    None is below that of G², for documents that happen to be alike, nor below 1 where the two disagree in sign.
    """
    from scipy.special import chdtrc

    if min(len(side.sizes) for side in sides) < 2 or not len(ratios):
        return np.full(len(ratios), np.nan)
    one, other = (Sums.of(side.cells(), side.sizes, side.weights, usual) for side in sides)
    gaps, by_rates = t_tests(one.moments, other.moments)
    one_sided = (
        _FOR_PRESENCE * np.where(gaps > 0, presence_test(one, other), presence_test(other, one)),
        _FOR_RANKS * _by_ranks(sides, gaps),
        np.where(gaps > 0, product_test(one, other), product_test(other, one)),
    )
    p = np.where(gaps * ratios > 0, np.minimum(by_rates, 2 * np.min(one_sided, axis=0)), 1)
    gaps, by_weights = t_tests(one.weighted, other.weighted)
    p = np.where(gaps * ratios > 0, np.minimum(p, _FOR_WEIGHTS * by_weights), p)
    return by_false_discoveries(np.maximum(p, chdtrc(1, abs(ratios))), unlisted)


def finding_of(p: Reals, words: Message) -> Message:
    if len(p) and np.isnan(p).all():
        return Message("{words}; no p, since a side has fewer than two documents", words=words)
    if not (p < 0.05).any():
        return Message("none of {words} differs more than chance allows", words=words)
    return Message("{changed:,} of {words} with p < 0.05", changed=(p < 0.05).sum(), words=words)
