"""From a search in a connected corpus to its concordance."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from workbench.data.arranging import in_order
from workbench.data.attributes import ID, TEXT_ROLE, Attribute
from workbench.data.example_set import ExampleSet
from workbench.data.stacking import joined_layer
from workbench.data.tokens import Tokens, Whole
from workbench.linguistics.corpus.concordance import (
    MOST_HITS,
    OFFSET,
    Hit,
    as_sample,
    check_amount,
    concordance,
    is_sample,
    made_unique,
    metadata_attribute,
    shortened,
    summary,
)
from workbench.linguistics.corpus.index.shard import GIVEN, WORD
from workbench.linguistics.corpus.index.stretches import TEXT, Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.narrowing import collocate_places
from workbench.linguistics.corpus.search.partial_hits import MATCHED_WORDS, matched_words
from workbench.linguistics.corpus.search.remarks import remarks
from workbench.linguistics.corpus.search.sampling import BY_ID, Draw, Placed, lowest, source_of
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.search.tree import WithCollocate
from workbench.linguistics.corpus.stand_ins import with_documents_of
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.linguistics.corpus.units import documents_of
from workbench.linguistics.formats.passages import cite
from workbench.linguistics.language import tagging
from workbench.wording import Message, joined

_LONGEST_SIDE = 2000
"""Characters of context for each sentence asked for, where a text has no sentence marks."""


@dataclass(frozen=True)
class LineOptions:
    """What the user asks of each line, wherever it comes from."""

    context: int
    sample_size: int
    seed: int
    lemmas: bool
    tags: bool
    draw: str = BY_ID


def _may_repeat(search: Search) -> bool:
    """Whether rows may overlap, so that hits in several have one id."""
    if isinstance(search.corpus, Corpus):
        return False
    places = search.index.places.select(["key", "offset"])
    return search.corpus.is_concordance or len(places.group_by(["key", "offset"]).aggregate([])) < len(places)


def _crosses_texts(part: Part, hits: Hits) -> bool:
    stops = part.structure(TEXT).stops
    before = hits.firsts.searchsorted(stops) - 1
    return bool(len(hits.firsts) and ((before >= 0) & (hits.lasts[before] >= stops)).any())


def _candidates(search: Search, sample_size: int, draw: Draw) -> tuple[list[Placed], int, bool]:
    """The hits among which the sample lies, how many others there are, and whether any runs into another text."""
    is_thinned, counts = bool(sample_size) and not _may_repeat(search), []

    def of_part(part: Part, hits: Hits) -> tuple[Hits, Any, bool]:
        counts.append(len(hits.firsts))
        crosses = search.may_cross_texts and _crosses_texts(part, hits)
        if not is_thinned:
            check_amount(sum(counts) // (4 if sample_size else 1))
            return hits, None, crosses
        kept, keys = draw.lowest_of(search, part, hits, min(sample_size, MOST_HITS + 1))
        return hits.only(kept), keys, crosses

    answers = search.map(of_part)
    kept = [hits for hits, _, _ in answers]
    if is_thinned and answers:
        every = np.concatenate([keys for _, keys, _ in answers])
        highest = every[lowest(every, sample_size)].max(initial=0)
        kept = [hits.only(keys <= highest) for hits, keys, _ in answers]
    found = [Placed.of(search, part, hits) for part, hits in zip(search.parts, kept, strict=True) if len(hits.firsts)]
    return found, sum(counts) - sum(map(len, found)), any(crosses for _, _, crosses in answers)


def local_concordance(search: Search, options: LineOptions) -> tuple[ExampleSet, str]:
    """The lines, and their summary."""
    corpus, query = search.corpus, search.query
    draw = Draw(options.draw, options.seed if query.seed is None else query.seed)
    found, others, crosses = _candidates(search, options.sample_size, draw)
    ids = [one for placed in found for one in placed.ids(search)]
    ids = ids if corpus.is_concordance else made_unique(ids)
    distinct = sorted(dict(zip(ids[::-1], range(len(ids))[::-1], strict=True)).values())  # Lines may overlap.
    chosen, total = np.array(distinct, np.int64), len(distinct) + others
    if 0 < options.sample_size < len(distinct) or query.order == "random":
        order = draw.order(search, found, ids)
        chosen = order[np.isin(order, chosen)][: options.sample_size or None]
    kept, firsts = np.sort(chosen), np.cumsum([0, *map(len, found)])
    shares = np.split(kept, kept.searchsorted(firsts[1:-1]))
    found = [placed.only(own - first) for placed, own, first in zip(found, shares, firsts, strict=False) if len(own)]
    context = options.context if query.context is None else query.context
    hits, lines = _lines(search, found, [ids[number] for number in kept.tolist()], context, options)
    if corpus.is_concordance and "offset" in corpus and corpus.table["offset"].null_count:
        lines = lines.with_columns({OFFSET: [None] * len(lines)})  # Those by the ids are not in the documents.
    if query.order == "random":
        lines = lines.take(kept.searchsorted(chosen))
    elif query.order:
        dates = search.scope.dates.take(_corpus_rows(search, found))
        lines = lines.take(in_order(np.arange(len(lines)), dates, query.order == "desc_date"))
    if len(hits) < total or is_sample(corpus.metadata()):
        lines = as_sample(lines)
    facts = [summary(query.text, hits, total, int(documents_of(lines).max(initial=-1)) + 1)]
    if hits and not corpus.is_concordance:
        facts.append(Message("{rate:,.2f} per million words", rate=total / max(search.row_words.sum(), 1) * 1e6))
    forms = Counter(hit.text[hit.start : hit.end][:30] for hit in hits)
    if len(forms) > 1 or any(form not in search.query.text for form in forms):
        commonest = ", ".join(form for form, _ in forms.most_common(4))
        facts.append(f"{commonest} …" if len(forms) > 4 else commonest)
    if crosses:
        facts.append(
            Message("as in CQP, some hits run from one text into the next: add 'within text' to leave them out")
        )
    return lines, joined("; ", [*facts, *remarks(search, total)])


def _corpus_rows(search: Search, found: list[Placed]) -> Whole:
    rows = np.concatenate([np.zeros(0, np.int64), *(placed.part.rows.start + placed.rows for placed in found)])
    return search.scope.corpus_rows(rows)


def _hits(search: Search, placed: Placed, ids: list[str], context: int, before: int) -> list[Hit[int]]:
    """`Hit.extra` is the character of the row at which the line starts. So many characters came `before`."""
    part, rows, firsts, lasts = placed.part, placed.rows, placed.hits.firsts, placed.lasts
    shard, source = part.shard, source_of(search, part)
    texts = source.rows.table[source.rows.texts[0].name]
    opening = np.maximum(shard.sentence_of(firsts) - context, shard.row_sentences[rows])
    closing = np.minimum(shard.sentence_of(lasts) + context + 1, shard.row_sentences[rows + 1])
    lefts = shard.starts[shard.sentence_starts[opening]]
    sizes = shard.ends(shard.sentence_starts[closing] - 1) - lefts
    last_byte = np.where(closing < shard.row_sentences[rows + 1], shard.sentence_bytes.take(closing, mode="clip"), -1)
    starts, ends = shard.starts[firsts] - lefts, shard.ends(lasts) - lefts
    most = _LONGEST_SIDE * (1 + context)
    check_amount(len(ids), before + int(np.minimum(sizes, ends - starts + 2 * most).sum()))

    @lru_cache(1)
    def sentences(row: int, start: int, stop: int) -> str:
        return str(memoryview(texts[source.first + row].as_buffer())[start : None if stop < 0 else stop], "utf-8")

    places, hits = search.index.places[part.rows].select(["document", "offset"]).take(rows).to_pydict(), []
    numbers = np.column_stack([rows, shard.sentence_bytes[opening], last_byte, lefts, sizes, starts, ends]).tolist()
    for key, document, offset, own in zip(ids, places["document"], places["offset"], numbers, strict=True):
        *stretch, shift, size, start, end = own
        text = sentences(*stretch)
        left, right = shortened(text, 0, start, end, size, most)
        place = None if offset is None else offset + shift + left
        hits.append(Hit(key, document, text[left:right], start - left, end - left, place, shift + left))
    return hits


def _beside(
    search: Search, placed: Placed, hits: list[Hit[int]], options: LineOptions
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The lines' layers, and the attributes that come from the index."""
    part, rows, source = placed.part, placed.rows, source_of(search, placed.part)
    lefts = np.array([hit.extra for hit in hits], np.int64)
    bounds = lefts, lefts + np.array([len(hit.text) for hit in hits], np.int64)
    own, layers = source.rows, dict[str, Any]()
    if own.tokens is not None:
        layers["tokens"] = own.tokens.clipped(source.first + rows, *bounds)
    elif source.shifts is not None and part.shard.layer(GIVEN + WORD):
        layers["tokens"] = part.shard.tokens_within(rows, *bounds, as_given=True)
    if own.source_places is not None:
        places = own.source_places.clipped(source.first + rows, *bounds)
        layers["source_places"] = places if source.shifts is None else places.shifted(source.shifts[rows])
    columns: dict[str, Any] = {"language": part.shard.row_languages.at(rows)}
    if own.pages is not None or own.originals is not None:
        columns |= _citations(own, hits, source.first + rows)
    marked = {} if placed.hits.targets is None else {"target": placed.hits.targets}
    for narrowing in search.query.narrowings:
        if isinstance(narrowing, WithCollocate):
            marked["collocate"] = collocate_places(search.index, part, placed.hits, narrowing)
    for name, tokens in marked.items():
        words = search.index.words.named(search.index.values_at(search.index.words, part, np.maximum(tokens, 0)))
        columns[name] = [word if token >= 0 else None for word, token in zip(words, tokens.tolist(), strict=True)]
    if matched := matched_words(search.index, part, placed.hits.firsts, placed.lasts):
        columns[MATCHED_WORDS] = matched
    if options.lemmas or options.tags:
        shown = part.shard.tokens_within(rows, *bounds, as_given=False)
        shown = tagging.with_tags(shown, columns["language"], lambda share: None) if options.tags else shown
        for name, wanted, labels in (("lemmas", options.lemmas, shown.lemmas), ("tags", options.tags, shown.tags)):
            if wanted and labels is not None:
                columns[name] = [" ".join(labels.at(shown.span(line))) for line in range(len(hits))]
    return layers, columns


def _lines(
    search: Search, found: list[Placed], ids: list[str], context: int, options: LineOptions
) -> tuple[list[Hit[int]], ExampleSet]:
    """In the order of the corpus."""
    check_amount(len(ids))
    if not found:  # They still have the layers and attributes that lines would have.
        found = [Placed.of(search, search.index.parts[0], Hits(*np.zeros((2, 0), np.int64)))]
    hits: list[Hit[int]] = []
    besides, characters = [], 0
    for placed in found:
        own = _hits(search, placed, ids[len(hits) : len(hits) + len(placed)], context, characters)
        besides.append(_beside(search, placed, own, options))
        hits += own
        characters += sum(len(hit.text) for hit in own)
    (layers, others), sizes = zip(*besides, strict=True), list(map(len, found))
    columns = _metadata(search.corpus.metadata(), _corpus_rows(search, found))
    for name in dict.fromkeys(name for own in others for name in own):
        values = (own.get(name, [None] * size) for own, size in zip(others, sizes, strict=True))
        columns[metadata_attribute(name)] = [value for own in values for value in own]
    names = {name for own in layers for name in own}
    joined_layers = {name: joined_layer([own.get(name) for own in layers], sizes) for name in names}
    lines = replace(concordance(hits, columns), steps=search.corpus.steps, **joined_layers)
    return hits, with_documents_of(search.corpus, lines)


def _metadata(corpus: ExampleSet, rows: Whole) -> dict[Attribute, Any]:
    own = {corpus.texts[0].name, "document", "match", "start", "end", "offset"}
    if not corpus.is_concordance:  # A column that only shares a name with one of ours is the user's data.
        special = {one.name for one in corpus.attributes.values() if one.role in (ID, TEXT_ROLE)}
        if taken := ({"id", "text", "match", "start", "end"} - special - {corpus.texts[0].name}) & set(
            corpus.attributes
        ):
            corpus = corpus.set_aside(taken)
    stale = (
        {"page", "original", "lemmas", "tags", "marked text", "target", MATCHED_WORDS}
        if corpus.is_concordance
        else set()
    )
    table = corpus.without(own | stale).take(rows)
    return {one: table.table[one.name] for one in table.attributes.values() if one.role not in (ID, TEXT_ROLE)}


def _citations(corpus: ExampleSet, hits: list[Hit[int]], rows: Whole) -> dict[str, Any]:
    def near(layer: Tokens | None, row: int, hit: Hit[int]) -> list[tuple[int, int, str]]:
        """The stretches that start within the hit, and the last one before it."""
        if layer is None:
            return []
        own = layer.span(row)
        first, stop = own.start + layer.starts[own].searchsorted(np.array([hit.start, hit.end], np.int32) + hit.extra)
        return [
            (int(layer.starts[n]) - hit.extra, int(layer.ends[n]) - hit.extra, layer.vocabulary[layer.words[n]])
            for n in range(max(first - 1, own.start), stop)
        ]

    cited = [
        cite(hit.text, near(corpus.pages, row, hit), near(corpus.originals, row, hit), hit.start, hit.end)
        for hit, row in zip(hits, rows.tolist(), strict=True)
    ]
    return {name: [pair[side] for pair in cited] for side, name in enumerate(("page", "original"))}
