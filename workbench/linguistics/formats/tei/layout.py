"""Where the tokens, sentences and elements of TEI's paragraphs stand, for many paragraphs at once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import chain, count, islice

import numpy as np

from workbench.data.regions import Regions
from workbench.data.tokens import Whole, runs
from workbench.linguistics.formats.layout import Layout, PlacedTokens, codes_in, laid_out
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS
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

    def tokens(self) -> PlacedTokens:
        written = [paragraph.draft.tokens or [] for paragraph in self.paragraphs]
        if not any(written):
            return PlacedTokens.of((), "")
        sides = self._marks[TOKEN], self._marks[TOKEN_END]
        # A token that holds a whole paragraph has lost its end.
        counts = np.minimum(list(map(len, written)), np.minimum(*(np.diff(firsts) for _, firsts in sides)))
        starts, ends = (places[runs(firsts[:-1], firsts[:-1] + counts)[1]] for places, firsts in sides)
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
        return np.append(self.visible[self.visible.searchsorted(borders)], super().sentence_starts(wanted[~is_marked]))

    def regions(self) -> Regions | None:
        return regions_of(self.paragraphs, self.starts)
