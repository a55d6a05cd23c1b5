"""Hits that take only some words of a multiword token. Their lines mark all of *im*, and note that *in* is meant."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import MULTIWORD
from workbench.linguistics.corpus.index.stretches import Part

MATCHED_WORDS = "matched words"


def _words(index: Index, part: Part, first: int, stop: int) -> list[str]:
    return index.words.named(part.values(index.words, np.arange(first, stop)))


def matched_words(index: Index, part: Part, firsts: Whole, lasts: Whole) -> list[str | None] | None:
    """Of each such hit. None if there is none."""
    if part.shard.layer(MULTIWORD) is None:
        return None
    is_cut = (lasts + 1 < len(part)) & (part.shard.numbers_in_multiword(np.minimum(lasts + 1, len(part) - 1)) > 0)
    if not (is_cut := is_cut | (part.shard.numbers_in_multiword(firsts) > 0)).any():
        return None
    each = zip(firsts.tolist(), lasts.tolist(), is_cut.tolist(), strict=True)
    return [" ".join(_words(index, part, first, last + 1)) if own else None for first, last, own in each]


def only_matched(index: Index, part: Part, firsts: Whole, stops: Whole, matched: Sequence[str]) -> tuple[Whole, Whole]:
    """From the tokens that each line marks to those of its hit."""
    firsts, stops = firsts.copy(), stops.copy()
    for line in (line for line, own in enumerate(matched) if own):
        words, first = _words(index, part, firsts[line], stops[line]), firsts[line]
        for start, stop in combinations(range(len(words) + 1), 2):
            if " ".join(words[start:stop]) == matched[line]:
                firsts[line], stops[line] = first + start, first + stop
                break
    return firsts, stops
