"""Whether rates differ between two sets of texts by more than they vary among the units of each."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.significance import Sums, by_false_discoveries, presence_test, t_tests
from workbench.linguistics.corpus.copies import distinct_by_size
from workbench.linguistics.corpus.units import authors_to_compare, documents_of
from workbench.wording import Message

_FOR_A_SECOND_TEST = 10
"""Its p counts so many times, so that it adds at most a tenth to the false alarms of the first."""


def _column(rows: ExampleSet, name: str) -> pa.Array:
    kind = Kind.NOMINAL.arrow_type
    return rows.metadata().table[name].combine_chunks().cast(kind) if name in rows else pa.nulls(len(rows), kind)


def units_of_sides(sides: Sequence[ExampleSet], sizes: Sequence[Whole]) -> tuple[list[Whole], bool]:
    """Of each side's rows, and whether they are authors. `sizes` are the rows' words. Copies are one unit."""
    both = ExampleSet.of(
        {
            Attribute(name, Kind.NOMINAL): pa.concat_arrays([_column(rows, name) for rows in sides])
            for name in ("document", "author")
        }
    )
    authors = authors_to_compare(both, np.repeat([0, 1], list(map(len, sides))))
    units = [documents_of(rows.metadata()) for rows in sides] if authors is None else np.split(authors, [len(sides[0])])
    return list(map(distinct_by_size, units, sides, sizes)), authors is not None


def corrected_p(rates: Sequence[Sums], ratios: Reals, unlisted: int = 0) -> Reals:
    """By Benjamini and Hochberg, where `unlisted` more could have been tested.

    None is below that of G², for documents that happen to be alike, nor below 1 where the two disagree in sign.
    """
    from scipy.special import chdtrc

    if min(own.units for own in rates) < 2 or not len(ratios):
        return np.full(len(ratios), np.nan)
    gaps, by_rates = t_tests(*rates)
    by_presence = 2 * np.where(gaps > 0, presence_test(*rates), presence_test(*reversed(rates)))
    p = np.minimum(by_rates, _FOR_A_SECOND_TEST * by_presence)
    return by_false_discoveries(np.where(gaps * ratios > 0, np.maximum(p, chdtrc(1, abs(ratios))), 1), unlisted)


def finding_of(p: Reals, words: Message) -> Message:
    if len(p) and np.isnan(p).all():
        return Message("{words}; no p, since a side has only one document", words=words)
    if not (p < 0.05).any():
        return Message("none of {words} differs more than chance allows", words=words)
    return Message("{changed:,} of {words} with p < 0.05", changed=(p < 0.05).sum(), words=words)
