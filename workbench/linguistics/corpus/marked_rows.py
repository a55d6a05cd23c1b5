"""The tokens and regions that a file marks, as layers of its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from workbench.data.regions import Regions
from workbench.data.tokens import Ids, Labels, Tokens, Whole, starts_of
from workbench.linguistics.formats.layout import Layout, PlacedTokens
from workbench.linguistics.formats.passages import Label
from workbench.linguistics.formats.token_lines import Marks
from workbench.linguistics.language import words
from workbench.linguistics.language.sentences import sentence_spans
from workbench.linguistics.language.spelling import normalized

UNTAGGED = "_"
"""The tag of a token that a tagged file does not mark. Without any, our tagger would mix its tags with the file's."""
Layers = tuple[Tokens | None, Regions | None]


class Stretches(NamedTuple):
    """Rows that follow one another in a text."""

    lefts: Ids
    rights: Ids
    languages: Sequence[str]
    are_sentences: bool
    files: Whole
    """Each one's, counted from 0."""

    def row_at(self, places: Whole) -> Whole:
        return np.maximum(self.lefts.searchsorted(places, "right") - 1, 0)


def layers_of_marks(marks: Marks, rows: Stretches) -> Layers:
    return _in_rows(marks.tokens, rows), marks.regions and marks.regions.cut(rows.lefts, rows.rights)


def layers_of_layout(layout: Layout, rows: Stretches) -> Layers:
    tokens, regions = layout.tokens(), layout.regions()
    own = rows.row_at(tokens.starts)
    tokens = tokens._replace(ends=np.minimum(tokens.ends, rows.rights[own]))
    tokens = tokens.only((rows.lefts[own] <= tokens.starts) & (tokens.starts < tokens.ends))
    layer = _in_rows(_token_layer(layout, tokens, rows), rows) if len(tokens.starts) else None
    return layer, regions and regions.cut(rows.lefts, rows.rights)


def _in_rows(tokens: Tokens, rows: Stretches) -> Tokens:
    """From those of the whole text."""
    bounds = tokens.starts.searchsorted(np.concatenate([rows.lefts, rows.rights[-1:]]))
    if bounds[-1] - bounds[0] < len(tokens):
        tokens = tokens.at(bounds - bounds[0], np.arange(bounds[0], bounds[-1]))
    shifts = np.repeat(rows.lefts, np.diff(bounds))
    assert tokens.sentences is not None
    return replace(
        tokens,
        row_starts=bounds - bounds[0],
        starts=tokens.starts - shifts,
        ends=tokens.ends - shifts,
        sentences=tokens.sentences - shifts,
        heads=None if tokens.heads is None else np.maximum(tokens.heads - shifts, -1),
    )


def _unmarked(layout: Layout, tokens: PlacedTokens, rows: Stretches) -> Iterator[tuple[int, int, int, Label]]:
    """The words and marks that stand between the file's tokens."""
    has_tag = np.array([bool(label.tag) for label in tokens.labels])[tokens.kinds]
    bounds, tagged = tokens.starts.searchsorted(rows.lefts), starts_of((tokens.ends - tokens.starts) * has_tag)
    tagged_in_rows = np.diff(tagged[np.r_[bounds, len(tokens.starts)]])
    is_tagged = np.bincount(rows.files, 3 * tagged_in_rows - (rows.rights - rows.lefts)) > 0
    labels = Label(), Label(tag=UNTAGGED)
    firsts = np.insert(tokens.ends, bounds, rows.lefts)
    stops = np.insert(tokens.starts, np.r_[bounds[1:], len(tokens.starts)], rows.rights)
    gaps = np.flatnonzero(layout.next_visible(firsts) < stops)
    for first, stop, row in np.column_stack([firsts[gaps], stops[gaps], rows.row_at(firsts[gaps])]).tolist():
        label = labels[int(is_tagged[rows.files[row]])]
        for start, end in words.token_spans(layout.text[first:stop], rows.languages[row]):
            yield first + start, first + end, -1, label


def _sentence_starts(layout: Layout, tokens: PlacedTokens, rows: Stretches) -> Whole:
    """A row in which the file marks no token is cut into sentences as a whole."""
    if rows.are_sentences:
        return rows.lefts.astype(np.int64)
    is_marked = np.bincount(rows.row_at(tokens.starts), minlength=len(rows.lefts)) > 0
    found = [layout.sentence_starts(np.flatnonzero(is_marked[rows.row_at(layout.starts)]))]
    for row in np.flatnonzero(~is_marked).tolist():
        spans = sentence_spans(layout.text[rows.lefts[row] : rows.rights[row]], rows.languages[row])
        found.append(np.array([start for start, _ in spans], np.int64) + rows.lefts[row])
    return np.sort(np.concatenate(found))


def _labels(values: Sequence[str], kinds: Ids) -> Labels | None:
    """From a value for each kind."""
    if not any(values):
        return None
    written = Labels.of(values)
    return written.renamed(normalized(written.names)).take(kinds)


def _further(labels: Sequence[Label], kinds: Ids) -> dict[str, Labels]:
    columns: dict[str, list[str]] = {}
    for number, label in enumerate(labels):
        for name, value in label.further:
            if name not in columns:
                columns[name] = [""] * len(labels)
            columns[name][number] = value
    return {name: own for name, values in columns.items() if (own := _labels(values, kinds))}


def _token_layer(layout: Layout, marked: PlacedTokens, rows: Stretches) -> Tokens:
    """As one row."""
    tokens = marked.merged(PlacedTokens.of(_unmarked(layout, marked, rows), layout.text))
    kinds = pa.array(tokens.kinds << 32 | tokens.ends - tokens.starts).dictionary_encode().indices.to_numpy()
    examples = np.empty(kinds.max() + 1, np.int64)
    examples[kinds] = np.arange(len(kinds))
    some = tokens.only(examples)
    labels = [tokens.labels[kind] for kind in some.kinds.tolist()]
    lemmas, tags, relations, universal_tags, features, own_forms = (
        _labels(values, kinds) for values in list(zip(*labels, strict=True))[:-1]
    )
    spans = zip(some.starts.tolist(), some.ends.tolist(), strict=True)
    forms = written = Labels.of(normalized(layout.text[start:end] for start, end in spans)).take(kinds)
    multiwords = None
    if own_forms:
        forms = written.unless(~own_forms.missing(), own_forms)
        multiwords = Labels.empty(len(kinds)).unless(~own_forms.missing(), written)
    sentences = _sentence_starts(layout, marked, rows)
    of_tokens = sentences[np.maximum(sentences.searchsorted(tokens.starts, "right") - 1, 0)]
    further, heads = _further(labels, kinds), tokens.heads
    if (parse := layout.parse(tokens.starts)) is not None:
        heads, relations = np.where(parse.heads < 0, -1, tokens.starts[parse.heads]), parse.relations
        further |= parse.numbers
    return Tokens(
        np.array([0, len(kinds)]),
        forms.ids,
        tokens.starts.astype(np.int32),
        tokens.ends.astype(np.int32),
        forms.names,
        lemmas=lemmas,
        tags=tags,
        sentences=np.maximum(of_tokens, rows.lefts[rows.row_at(tokens.starts)]).astype(np.int32),
        heads=heads.astype(np.int32) if relations else None,
        relations=relations,
        universal_tags=universal_tags,
        features=features,
        multiwords=multiwords,
        further_names=tuple(further),
        further=tuple(further.values()),
    )
