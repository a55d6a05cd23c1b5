from collections.abc import Iterator

import numpy as np

from operators.formats.query import parse_query
from operators.formats.sentences import Span, around, sentence_spans
from operators.formats.splitting import by_class, split, words_and_marks
from operators.sources.concordance import (
    Hit,
    collect,
    concordance,
    hit_id,
    row_keys,
    sample_size_parameter,
    shortened,
    summary,
)
from operators.sources.reading import with_language
from workbench.data.attributes import ID, TEXT_ROLE, Kind
from workbench.data.example_set import ExampleSet
from workbench.process import TEXT, Choice, Input, Integer, Output, Seeded, Text

_LONGEST_SIDE = 2000
"""Characters of context for each sentence asked for, where a text has no sentence marks."""


class LinguisticQuery(Seeded):
    """Search a corpus, and get a concordance: one line for each hit, with the sentences around it.

    | Query | Finds |
    |---|---|
    | `power` | the word, in any letter case |
    | `@Power` | exactly this spelling |
    | `power*`, `*ful` | words that start or end so |
    | `/^powers?$/i` | words that fit a regular expression |
    | `"balance of *"` | a phrase |
    """

    key = "corpus:linguistic_query"
    title = "Linguistic Query"
    icon = "query"
    keywords = "search concordance kwic find word ddc"

    corpus = Input(ExampleSet, needs=TEXT, help="The texts to search.")
    example_set = Output(ExampleSet, gives=(TEXT,), help="One row for each hit, with the attributes of its text.")
    query = Text("", required=True, example="power", validate=parse_query, help="A word, a pattern or a phrase.")
    context_size = Integer(
        1, at_least=0, at_most=100, help="How many sentences to keep before and after the one with the hit."
    )
    sample_size = sample_size_parameter()
    data_source = Choice("local", ("local",), expert=True, help="Where to search: in the connected corpus.")

    def run(self, corpus: ExampleSet) -> ExampleSet:
        corpus = with_language(corpus)
        hits, total = collect(self._hits(corpus), self.sample_size, self.seed)
        own = {corpus.texts[0].name, "document", "match", "start", "end", "offset"}
        if not corpus.is_concordance:  # A column that only shares a name with one of ours is the user's data.
            special = {one.name for one in corpus.attributes.values() if one.role in (ID, TEXT_ROLE)}
            corpus = corpus.set_aside({"id", "text", "match", "start", "end"} - special - {corpus.texts[0].name})
        rows = ExampleSet(corpus.table).without(own)
        rows = rows.take([hit.extra for hit in hits])
        inherited = {one: rows.table[one.name] for one in rows.attributes.values() if one.role not in (ID, TEXT_ROLE)}
        self.context.say(summary(self.query, hits, total))
        return concordance(hits, inherited)

    def _hits(self, corpus: ExampleSet) -> Iterator[Hit[int]]:
        texts = corpus.strings(corpus.texts[0].name)
        tokens = split(texts, by_class(words_and_marks()), lambda share: self.context.progress(0.7 * share))
        tests = parse_query(self.query).tests
        firsts = np.flatnonzero(tokens.where(tests[0])[: max(len(tokens) - len(tests) + 1, 0)])
        for distance, test in enumerate(tests[1:], 1):
            firsts = firsts[tokens.where(test)[firsts + distance]]
        rows = np.searchsorted(tokens.row_starts, firsts, side="right") - 1
        inside = firsts + len(tests) <= tokens.row_starts[rows + 1]
        firsts, rows = firsts[inside], rows[inside]

        places, languages = _places(corpus), corpus.strings("language")
        sentences: list[Span] = []
        seen: set[str] = set()
        split_row = -1
        spans = zip(
            rows.tolist(), tokens.starts[firsts].tolist(), tokens.ends[firsts + len(tests) - 1].tolist(), strict=True
        )
        for row, start, end in spans:
            key, document, offset = places[row]
            identifier = hit_id(key, (offset or 0) + start, (offset or 0) + end)
            if identifier in seen:  # The lines of a concordance overlap.
                continue
            seen.add(identifier)
            if row != split_row:
                self.context.progress(0.7 + 0.3 * row / len(texts))
                sentences, split_row = sentence_spans(texts[row], languages[row]), row
            left, right = around(sentences, start, end, self.context_size)
            left, right = shortened(texts[row], left, start, end, right, _LONGEST_SIDE * (1 + self.context_size))
            place = None if offset is None else offset + left
            yield Hit(identifier, document, texts[row][left:right], start - left, end - left, place, row)


def _places(corpus: ExampleSet) -> list[tuple[str, str, int | None]]:
    """For each row: the key that its hits' ids start with, its document, and its offset there if that is known."""
    keys = row_keys(corpus)
    if "document" not in corpus:
        return [(key, key, 0) for key in keys]
    placed = "offset" in corpus and corpus.attributes["offset"].kind is Kind.INTEGER
    offsets = corpus.values("offset") if placed else [None] * len(keys)
    return [
        (document if document and offset is not None else key, document or key, offset)
        for key, document, offset in zip(keys, corpus.strings("document"), offsets, strict=True)
    ]
