"""Which rows are evidence of their own. The rows of one document are alike anyway, and so are those of one author."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.remnants import document_column
from workbench.linguistics.corpus.stand_ins import AUTHOR, DOCUMENT, name_for
from workbench.wording import Message

POOLED_BY = "pooled by "
"""Before an attribute's name, among what a topic has been learnt from."""
_MOST_OUTSIDE, _AUTHORS_OF_A_PERIOD, _MANY_AUTHORS = 0.1, 4, 10
_MOST_OUTSIDE_OF_MANY = 0.25
"""Many authors can be the units at little cost, so it is enough that they lean to one group."""


def numbered(rows: ExampleSet, name: str) -> tuple[Whole, list[str]]:
    """Each row's value by number, or -1, and the values."""
    column = rows.table[name] if name in rows else None
    if (column := document_column(rows) if name == "document" else column) is None:
        return np.full(len(rows), -1), []
    encoded = column.combine_chunks().dictionary_encode()
    return encoded.indices.fill_null(-1).to_numpy().astype(np.int64), list(map(str, encoded.dictionary.to_pylist()))


def _or_else(numbers: Whole, others: Whole) -> Whole:
    return np.unique(np.where(numbers < 0, -1 - others, numbers), return_inverse=True)[1]


def components(size: int, ones: Whole, others: Whole) -> Whole:
    """Numbered in the order of their first members."""
    firsts = np.arange(size)  # SciPy's graphs take longer to load than a small model to fit.
    while (firsts[ones] != firsts[others]).any():
        pairs = firsts[ones], firsts[others]
        np.minimum.at(firsts, np.maximum(*pairs), np.minimum(*pairs))
        while (firsts[firsts] != firsts).any():
            firsts = firsts[firsts]
    return np.unique(firsts, return_inverse=True)[1]


def documents_of(rows: ExampleSet) -> Whole:
    """By number. A row without a document is one of its own."""
    return documents_by(rows, name_for(rows, DOCUMENT))


def documents_by(rows: ExampleSet, name: str) -> Whole:
    return _or_else(numbered(rows, name)[0], np.arange(len(rows)))


def authors_of(rows: ExampleSet) -> tuple[Whole, list[str]]:
    return numbered(rows, name_for(rows, AUTHOR))


def pools_of(rows: ExampleSet) -> list[str]:
    """The attributes by whose values a model has pooled the rows, to find the topics that they carry."""
    marks = {mark for one in rows.attributes.values() for mark in one.learnt_from if mark.startswith(POOLED_BY)}
    return [name for mark in sorted(marks) if (name := mark.removeprefix(POOLED_BY)) in rows]


def with_pools(rows: ExampleSet, pools: Sequence[str] = ()) -> ExampleSet:
    """For finding the units of their topics: pooled rows share these, and so are one document."""
    if not (pools := pools or pools_of(rows)):
        return rows
    documents = documents_of(rows)
    for name in pools:
        own = _or_else(numbered(rows, name)[0], np.arange(len(rows)))
        documents = components(2 * len(rows), documents, len(rows) + own)[documents]
    return rows.with_columns({Attribute("document", Kind.INTEGER): documents})


def _main_values(units: Whole, values: Whole) -> tuple[Whole, float]:
    """For each row, the commonest value in its unit, and the share of rows that have it."""
    width = values.max(initial=0) + 2
    pairs, sizes = np.unique(units * width + values + 1, return_counts=True)
    by_size = pairs[np.lexsort((sizes, pairs // width))]
    is_last = np.diff(by_size // width, append=-1) != 0
    main = np.zeros(units.max(initial=0) + 1, np.int64)
    main[by_size[is_last] // width] = by_size[is_last] % width - 1
    return main[units], (main[units] == values).sum() / max(len(units), 1)


def _authors(rows: ExampleSet, groups: Whole) -> Whole:
    """By number, or -1. Where documents keep to one group, each has its main author: a debate's speakers are alike."""
    authors = authors_of(rows)[0]
    if authors.max(initial=-1) < 0:
        return authors
    documents, known = documents_of(rows), groups >= 0
    if _main_values(documents[known], groups[known])[1] < 1 - _MOST_OUTSIDE:
        return authors
    return _main_values(documents, authors)[0]


def authors_within(rows: ExampleSet, groups: Whole) -> Whole | None:
    """Each row's author by number, if authors keep to one group, and the groups are not the authors themselves.

    A few rows may lie outside their author's main group, as those of one who lived across the border of two periods.
    A document without an author is one of its own. Rows in the group -1 do not count.
    """
    authors = _authors(rows, groups)
    known = (authors >= 0) & (groups >= 0)
    width = groups.max(initial=0) + 1
    pairs, sizes = np.unique(authors[known] * width + groups[known], return_counts=True)
    of_pair, group_of_pair = np.divmod(pairs, width)
    firsts = np.flatnonzero(np.diff(of_pair, prepend=-1))
    if len(firsts) <= len(np.unique(group_of_pair)):
        return None
    if len(firsts) < len(pairs):
        main = np.lexsort((-sizes, of_pair))[firsts]
        with_their_own = (np.bincount(group_of_pair[main]) >= 2).sum()
        outside = _MOST_OUTSIDE_OF_MANY if len(firsts) >= _MANY_AUTHORS else _MOST_OUTSIDE
        if sizes[main].sum() < (1 - outside) * sizes.sum() or with_their_own < 2:
            return None
    return _or_else(authors, documents_of(rows))


def units_of(rows: ExampleSet, groups: Whole) -> Whole:
    """What varies between these groups by chance: their authors if they have their own, and else their documents."""
    if (authors := authors_within(rows, groups)) is not None:
        return authors
    name = name_for(rows, DOCUMENT)
    if name != DOCUMENT and np.array_equal(_by_first_rows(numbered(rows, name)[0]), _by_first_rows(groups)):
        return documents_by(rows, DOCUMENT)  # The stand-in is what is compared.
    return documents_by(rows, name)


def _by_first_rows(values: Whole) -> Whole:
    """Each row's first row with its value."""
    _, firsts, places = np.unique(values, return_index=True, return_inverse=True)
    return firsts[places]


def authors_to_compare(rows: ExampleSet, groups: Whole) -> Whole | None:
    """As `authors_within`, if the groups with several are at least two, and have most rows.

    Otherwise the question is about single authors.
    """
    if (authors := authors_within(rows, groups)) is None:
        return None
    members = (authors[groups == group] for group in np.unique(groups[groups >= 0]))
    with_several = [len(own) for own in members if np.ptp(own)]
    is_enough = len(with_several) >= min(2, len(np.unique(groups[groups >= 0])))
    return authors if is_enough and 2 * sum(with_several) > (groups >= 0).sum() else None


def authors_with_their_value(rows: ExampleSet, values: Reals) -> Whole | None:
    """If there are many, and each has nearly the same value in all rows."""
    if len(authors_of(rows)[1]) < _MANY_AUTHORS or not np.nanvar(values) > 0:
        return None
    return _authors_along(rows, values, documents_of(rows), _MOST_OUTSIDE)


def remark_on_unnamed(rows: ExampleSet) -> str:
    """Where authors are the units. Several such documents may be by one author, and then prove less than it seems."""
    documents = documents_of(rows)
    count = len(np.setdiff1d(documents, documents[authors_of(rows)[0] >= 0]))
    if count <= _MOST_OUTSIDE * (documents.max(initial=0) + 1) / 2:
        return ""
    return Message(
        "{count:,} documents without an author are taken to have one each, which may flatter the result", count=count
    )


def _authors_along(rows: ExampleSet, values: Reals, others: Whole, most: float) -> Whole | None:
    """If at `most` this share of the values' variance lies within them. A row without one is as in `others`."""
    authors = _or_else(_authors(rows, np.unique(values, return_inverse=True)[1]), others)
    if not (is_known := ~np.isnan(values)).any():
        return None
    own, values = authors[is_known], values[is_known]
    middles = np.bincount(own, values) / np.maximum(np.bincount(own), 1)
    return authors if np.ptp(own) and np.var(values - middles[own]) <= most * np.var(values) else None


def units_along(rows: ExampleSet, values: Reals) -> Whole:
    """For the effect of a number or a date: authors, unless a few each have all sorts of values, and else documents."""
    most = np.inf if len(authors_of(rows)[1]) >= _MANY_AUTHORS else 0.5
    authors = _authors_along(rows, values, documents := documents_of(rows), most)
    return documents if authors is None else authors


class PeriodUnits(NamedTuple):
    of_rows: Whole
    are_authors: bool = False
    in_turn: Whole | None = None
    """The authors, if a period has too few to be the units, so that a change of author looks like a change in time."""


def units_by_period(rows: ExampleSet, periods: Whole) -> PeriodUnits:
    """Authors where most periods have several, and else documents."""
    authors, documents = _authors(rows, periods), documents_of(rows)
    known = (authors >= 0) & (periods >= 0)
    if not known.any():
        return PeriodUnits(documents)
    of_pairs = np.unique(periods[known] << 32 | authors[known]) >> 32
    if np.median(np.unique(of_pairs, return_counts=True)[1]) >= _AUTHORS_OF_A_PERIOD:
        return PeriodUnits(_or_else(authors, documents), are_authors=True)
    in_turn = _authors_along(rows, np.where(periods < 0, np.nan, periods), documents, _MOST_OUTSIDE)
    return PeriodUnits(documents, in_turn=in_turn)


def units_in_time(rows: ExampleSet, times: Reals) -> Whole:
    """Authors, if each has written in a short part of the span, and else each document at each of its times."""
    units = np.unique([documents_of(rows), times], axis=1, return_inverse=True)[1].ravel()
    authors = _authors_along(rows, times, units, _MOST_OUTSIDE)
    return units if authors is None else authors


def authors_or_documents(rows: ExampleSet, times: Reals) -> Whole:
    """Each row's author, or without one its document."""
    return _or_else(_authors(rows, np.unique(times, return_inverse=True)[1]), documents_of(rows))
