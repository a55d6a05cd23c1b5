"""Which of a model's lines the Topic Explorer shows, and how their tokens are coloured."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.charts.plot import COLOURS, colour_of
from workbench.data.periods import Periods
from workbench.data.tokens import Whole
from workbench.gui.theme import theme
from workbench.gui.views.lines_model import Selection, Span
from workbench.linguistics.models.latent_model import LatentModel


@dataclass(frozen=True)
class Narrowing:
    topic: int = 0
    only_topic: bool = True
    """Whether only lines with this as their strongest topic are shown. The order always follows its weight."""
    pole: int = 0
    """1 or -1 for one pole of a signed topic."""
    coloured: bool = True
    word: str = ""
    period: str = ""
    group: tuple[str, str] | None = None

    def wanted(self, model: LatentModel, periods: Periods | None) -> NDArray[np.bool_]:
        rows = model.rows
        wanted = model.rows_of(self.topic) if self.only_topic else np.ones(len(rows), bool)
        if self.pole:
            wanted &= self.pole * model.row_weights[:, self.topic] > 0
        if self.word:
            wanted &= model.rows_with(self.word)
        if self.period and periods:
            wanted &= periods.of_row == [periods.label(place) for place in range(periods.count)].index(self.period)
        if self.group:
            wanted &= (
                pc.equal(rows.table[self.group[0]].cast("large_string"), self.group[1]).fill_null(False).to_numpy()
            )
        return wanted

    def selection(self, model: LatentModel, periods: Periods | None) -> Selection:
        rows, chosen = model.rows, np.flatnonzero(self.wanted(model, periods))
        chosen = chosen[np.argsort(-np.abs(model.row_weights[chosen, self.topic]), kind="stable")]
        hits = rows.hits() if rows.is_concordance else None
        if rows.tokens is None:
            return Selection(chosen, hits)
        word = rows.tokens.vocabulary.index(self.word) if self.word else -1
        anchors = _anchors(model, word) if self.word else hits
        return Selection(chosen, anchors, partial(self._spans, model, word), bool(self.word))

    def _spans(self, model: LatentModel, word: int, row: int, start: int, end: int) -> Sequence[Span]:
        """With more topics than colours, only the chosen one is coloured."""
        tokens, dark = model.rows.tokens, theme().dark
        assert tokens is not None
        own = tokens.span(row)
        places = own.start + np.flatnonzero((tokens.starts[own] < end) & (tokens.ends[own] > start))
        spans = []
        for place, topic in zip(places.tolist(), model.token_topics(row, places).tolist(), strict=True):
            coloured = self.coloured and (topic == self.topic or (topic >= 0 and model.topic_count <= len(COLOURS)))
            marked = bool(tokens.words[place] == word)
            if coloured or marked:
                colour = colour_of(max(model.colours[topic], 0), dark) if coloured and not marked else ""
                spans.append(Span(int(tokens.starts[place]), int(tokens.ends[place]), colour, marked=marked))
        return spans


def _anchors(model: LatentModel, word: int) -> tuple[Whole, Whole]:
    """In each row, the word's token that is nearest to the hit, or its first."""
    rows, tokens = model.rows, model.rows.tokens
    assert tokens is not None
    places = np.flatnonzero(tokens.words == word)
    of_row = np.searchsorted(tokens.row_starts, places, side="right") - 1
    distances = np.abs(tokens.starts[places] - (rows.hits()[0][of_row] if rows.is_concordance else 0))
    order = np.lexsort((distances, of_row))
    nearest = order[np.unique(of_row[order], return_index=True)[1]]
    starts, ends = np.zeros((2, len(rows)), np.int64)
    starts[of_row[nearest]], ends[of_row[nearest]] = tokens.starts[places[nearest]], tokens.ends[places[nearest]]
    return starts, ends
