"""Where the tokens, sentences and elements of TEI's paragraphs stand, for many paragraphs at once."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, count, islice

import numpy as np

from workbench.data.regions import Regions
from workbench.data.tokens import Labels, Whole, runs, starts_of
from workbench.linguistics.formats.layout import Layout, Parse, PlacedTokens, codes_in, laid_out
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS
from workbench.linguistics.formats.tei.dependencies import Word
from workbench.linguistics.formats.tei.marked_text import CHOICE_END, PAGE, SENTENCE, TOKEN, TOKEN_END
from workbench.linguistics.formats.tei.paragraphs import TeiParagraph
from workbench.linguistics.formats.tei.regions import regions_of
from workbench.linguistics.formats.tei.token_labels import placed
from workbench.linguistics.formats.tei.written_tokens import WrittenToken
from workbench.linguistics.language.spelling import normalize


class TeiLayout(Layout):
    paragraphs: Sequence[TeiParagraph]

    @cached_property
    def _marks(self) -> dict[str, tuple[Whole, Whole]]:
        """For each kind, their places, and which of them is the first of each paragraph."""
        marked = [normalize(paragraph.marked) for paragraph in self.paragraphs]
        codes, bounds = codes_in(BETWEEN_PARAGRAPHS.join(marked)), laid_out(marked)
        every = np.flatnonzero((codes >= ord(PAGE)) & (codes <= ord(CHOICE_END)))
        kinds, found = codes[every], {}
        for mark in (SENTENCE, TOKEN, TOKEN_END):
            numbers = np.flatnonzero(kinds == ord(mark))
            found[mark] = every[numbers] - numbers, every[numbers].searchsorted(bounds)
        return found

    @cached_property
    def _written(self) -> tuple[Whole, Whole, Whole]:
        """How many of its written tokens each paragraph has placed, and their starts and ends."""
        sides = self._marks[TOKEN], self._marks[TOKEN_END]
        written = [paragraph.token_count for paragraph in self.paragraphs]
        # A token that holds a whole paragraph has lost its end.
        counts = np.minimum(written, np.minimum(*(np.diff(firsts) for _, firsts in sides)))
        starts, ends = (places[runs(firsts[:-1], firsts[:-1] + counts)[1]] for places, firsts in sides)
        return counts, starts, ends

    def parse(self, starts: Whole) -> Parse | None:
        if not any(paragraph.draft.links for paragraph in self.paragraphs):
            return None
        counts, written, _ = self._written
        each = zip(self.paragraphs, starts_of(counts).tolist(), counts.tolist(), strict=False)
        links = [
            (first, link)
            for paragraph, first, count in each
            for link in paragraph.draft.links or ()
            if max(link.word, link.head or link.word)[0] < count
        ]
        if not links:
            return None
        firsts = np.array([first for first, _ in links])
        words, heads, relations, numbers, head_numbers = zip(*(link for _, link in links), strict=True)

        def found(some: Iterable[Word]) -> Whole:
            tokens, later = np.fromiter(chain.from_iterable(some), np.int64).reshape(-1, 2).T
            return np.asarray(np.minimum(starts.searchsorted(written[firsts + tokens]) + later, len(starts) - 1))

        own, of_tokens = found(words), np.full(len(starts), -1)
        of_tokens[own] = np.where(np.array(head_numbers) > 0, found(head or (0, 0) for head in heads), -1)

        def spread(values: Iterable[str]) -> Labels:
            labels, places = Labels.of(["", *values]), np.zeros(len(starts), np.int64)
            places[own] = np.arange(1, len(own) + 1)
            return labels.take(places).compacted()

        return Parse(
            of_tokens, spread(relations), {"id": spread(map(str, numbers)), "head": spread(map(str, head_numbers))}
        )

    def tokens(self) -> PlacedTokens:
        written = [paragraph.draft.tokens or [] for paragraph in self.paragraphs]
        if not any(written):
            return PlacedTokens.of((), "")
        counts, starts, ends = self._written
        every = list(chain.from_iterable(map(islice, written, counts.tolist())))
        numbers = defaultdict[WrittenToken, int](count().__next__)
        kinds = np.fromiter(map(numbers.__getitem__, every), np.int64, len(every))
        tokens = PlacedTokens(starts, ends, np.full(len(kinds), -1), kinds, [token.labels[0] for token in numbers])
        has_several = np.array([len(token.labels) > 1 for token in numbers], bool)[kinds]
        words = (
            (start, end, -1, label)
            for one in np.flatnonzero(has_several & (starts < ends)).tolist()
            for start, end, label in placed(every[one].labels, self.text, int(starts[one]), int(ends[one]))
        )
        return tokens.only(~has_several & (starts < ends)).merged(PlacedTokens.of(words, self.text))

    def sentence_starts(self, wanted: Whole) -> Whole:
        places, firsts = self._marks[SENTENCE]
        is_marked = np.diff(firsts)[wanted] > 0
        marked = wanted[is_marked]
        borders = np.r_[self.starts[marked], places[runs(firsts[marked], firsts[marked + 1])[1]]]
        return np.append(self.next_visible(borders), super().sentence_starts(wanted[~is_marked]))

    def regions(self) -> Regions | None:
        return regions_of(self.paragraphs, self.starts)
