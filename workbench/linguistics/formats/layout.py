"""Paragraphs laid end to end, and their tokens as arrays."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.data.regions import Regions
from workbench.data.tokens import Labels, Whole, starts_of
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Label, Paragraph


def codes_in(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def laid_out(texts: Sequence[str]) -> Whole:
    """Where each starts if `BETWEEN_PARAGRAPHS` follows it, and where another would."""
    return starts_of(np.fromiter(map(len, texts), np.int64, len(texts)) + len(BETWEEN_PARAGRAPHS))


class PlacedTokens(NamedTuple):
    starts: Whole
    ends: Whole
    heads: Whole
    """Where each one's head starts, or -1."""
    kinds: Whole
    """Each one's place among the labels. Tokens of one kind and length are spelt alike."""
    labels: list[Label]

    @classmethod
    def of(cls, tokens: Iterable[tuple[int, int, int, Label]], text: str) -> "PlacedTokens":
        known: dict[tuple[Label, str], int] = {}
        numbers = [
            (start, end, head, known.setdefault((label, text[start:end]), len(known)))
            for start, end, head, label in tokens
        ]
        starts, ends, heads, kinds = np.array(numbers, np.int64).reshape(-1, 4).T
        return cls(starts, ends, heads, kinds, [label for label, _ in known])

    def only(self, kept: NDArray[np.integer] | NDArray[np.bool_]) -> "PlacedTokens":
        if kept.dtype == bool and kept.all():
            return self
        return PlacedTokens(self.starts[kept], self.ends[kept], self.heads[kept], self.kinds[kept], self.labels)

    def merged(self, other: "PlacedTokens") -> "PlacedTokens":
        if not len(other.starts):
            return self
        both = PlacedTokens(
            np.r_[self.starts, other.starts],
            np.r_[self.ends, other.ends],
            np.r_[self.heads, other.heads],
            np.r_[self.kinds, other.kinds + len(self.labels)],
            self.labels + other.labels,
        )
        return both.only(np.argsort(both.starts, kind="stable"))


class Parse(NamedTuple):
    """With a value for each token."""

    heads: Whole
    """Among the tokens, or -1."""
    relations: Labels
    numbers: dict[str, Labels]
    """`id` and `head`, as in CoNLL-U."""


class Layout:
    """Of some paragraphs of one file. Places count in its `text`."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self.paragraphs, texts = paragraphs, [paragraph.text for paragraph in paragraphs]
        self.text, self.starts = BETWEEN_PARAGRAPHS.join(texts), laid_out(texts)[:-1]

    @cached_property
    def _is_blank(self) -> NDArray[np.bool_]:
        codes = codes_in(self.text)
        return np.append((codes == ord(" ")) | (codes == ord("\n")), False)

    def next_visible(self, places: Whole) -> Whole:
        """From each on, the first character that is no space or line break, or else the end."""
        found = places + self._is_blank[places]
        blank = np.flatnonzero(self._is_blank[found])
        while len(blank):
            found[blank] += 1
            blank = blank[self._is_blank[found[blank]]]
        return found

    def tokens(self) -> PlacedTokens:
        tokens = (
            (
                by + start,
                by + end,
                by + head if head >= 0 else -1,
                Label(lemma, tag, relation, universal, features, form),
            )
            for by, paragraph in zip(self.starts.tolist(), self.paragraphs, strict=True)
            for start, end, lemma, tag, head, relation, universal, features, form in paragraph.tokens()
        )
        return PlacedTokens.of(tokens, self.text)

    def parse(self, starts: Whole) -> Parse | None:
        """Of the tokens that start at these places, if it stands apart from them."""
        return None

    def sentence_starts(self, wanted: Whole) -> Whole:
        """Of these paragraphs, in any order."""
        own = zip(self.starts[wanted].tolist(), wanted.tolist(), strict=True)
        return np.array([by + start for by, one in own for start, _ in self.paragraphs[one].sentences()], np.int64)

    def regions(self) -> Regions | None:
        """As those of one row."""
        return None
