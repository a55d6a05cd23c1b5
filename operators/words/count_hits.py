from typing import Any

import numpy as np

from operators.shared.input_checks import NO_FREQUENCIES, Inputs, refuse_concordance
from workbench.charts.chart import Chart
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.kernels.intervals import dispersion, rate_interval
from workbench.linguistics.corpus.counting.breakdowns import by_regions, by_tokens
from workbench.linguistics.corpus.index.shard import LEMMA, OWN_TAG, WORD
from workbench.linguistics.corpus.search.narrowing import counted_layer
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.remarks import remarks
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.units import numbered, units_of
from workbench.process import TEXT, AttributeName, Boolean, Choice, Input, Integer, Operator, Output, Text
from workbench.wording import Message, counted, joined

_LAYERS = {"word form": WORD, "lemma": LEMMA, "tag": OWN_TAG}
OF_TOKENS, OF_TEXTS, NOTHING = "attribute of tokens", "attribute of texts", "nothing"
_BY_TOKENS = {"count_by": (*_LAYERS, OF_TOKENS)}
_BARS, _MOST_INTERVALS = 20, 2000


class CountHits(Operator):
    """Count all hits of a query: in all, by their form, lemma or tag, by a neighbour, or by genre or author.

    No lines are made, so it takes any number of hits. By an attribute of the texts, each rate is per million words of
    the texts with that value, and `low` and `high` are its 95% interval, from its variation by document or author.
    If a query in CQL marks a token with @, that token is counted in place of the whole hit.
    """

    key = "corpus:count_hits"
    title = "Count Hits"
    icon = "list"
    keywords = "frequency frequencies breakdown distribution total group neighbours per million cql"

    corpus = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="The whole corpus, not a concordance.")
    frequencies = Output(ExampleSet, help="One row for each value, with its hits and their rate.")
    chart = Output(Chart, help="The first twenty as bars.")
    query = Text("", required=True, example="power", validate=parse_query, help="As in Linguistic Query.")
    count_by = Choice("word form", (*_LAYERS, OF_TOKENS, OF_TEXTS, NOTHING), help="What tells the hits apart.")
    attribute = AttributeName("", required=True, when={"count_by": [OF_TEXTS]}, help="Such as genre or author.")
    token_attribute = Text(
        "",
        required=True,
        example="deprel",
        when={"count_by": [OF_TOKENS]},
        help="By its name in CQL. It may be that of a structure, such as s_type.",
    )
    position = Integer(
        0, at_least=-20, at_most=20, when=_BY_TOKENS, help="0 is the hit, -1 the token before it, 1 the one after it."
    )
    ignore_case = Boolean(False, when=_BY_TOKENS, help="Count capital and small letters alike.")

    def check_inputs(self, inputs: Inputs) -> None:
        refuse_concordance(inputs, "corpus")

    def run(self, corpus: ExampleSet) -> tuple[ExampleSet, Chart]:
        if corpus.is_concordance:
            raise UserError(NO_FREQUENCIES)
        name = self.token_attribute.strip() if self.count_by == OF_TOKENS else _LAYERS.get(self.count_by, "")
        search = Search(corpus, parse_query(self.query), self.context, needs_tags=name in (OWN_TAG, "tag"))
        words = int(search.row_words.sum())
        if self.count_by == OF_TEXTS:
            table = self._by_texts(search)
        elif of_structure := search.scope.of_structure(name):
            found = by_regions(search, *of_structure)
            table = _table(name, found["value"], found["hits"].to_numpy(), found["words"].to_numpy())
        elif name:
            table = self._by_tokens(search, name, words)
        else:
            table = _table("query", [self.query], np.array([search.count()]), np.array([words]))
        total = int(np.sum(table.table["hits"]))
        rate = Message("{rate:,.2f} per million words", rate=total * 1e6 / max(words, 1))
        self.context.say(joined("; ", [counted(total, "hit"), rate, *remarks(search, total)]))
        return table, _chart(table)

    def _by_tokens(self, search: Search, name: str, words: int) -> ExampleSet:
        found = by_tokens(search, counted_layer(search.index, name), self.position, self.ignore_case)
        hits = found["hits"].to_numpy()
        table = _table(name, found["value"], hits, np.full(len(hits), words)).without(["words"])
        return table.with_columns({Attribute("share", Kind.REAL): hits / max(hits.sum(), 1)})

    def _by_texts(self, search: Search) -> ExampleSet:
        metadata = search.scope.metadata
        if (attribute := metadata.attribute(self.attribute)) in metadata.texts:
            raise UserError("Choose an attribute that describes the texts, such as genre.")
        groups, values = numbered(metadata, attribute.name)
        units = units_of(metadata, groups)
        groups, names = np.where(groups < 0, len(values), groups), [*values, None]
        of_rows, sizes = search.hits_by_row(), search.row_words
        hits, words = (np.bincount(groups, own, len(names)).astype(np.int64) for own in (of_rows, sizes))
        order = np.flatnonzero(words + hits)
        order = order[np.argsort(-hits[order] / np.maximum(words[order], 1), kind="stable")]
        bounds = np.full((len(order), 2), np.nan)
        if len(order) <= _MOST_INTERVALS:
            dispersed = dispersion(of_rows, sizes, units, groups)
            for place in np.flatnonzero(words[order]):
                own = groups == order[place]
                bounds[place] = rate_interval(of_rows[own], sizes[own], units[own], dispersed)
        table = _table(attribute.name, [names[group] for group in order.tolist()], hits[order], words[order])
        return table.with_columns(
            {Attribute(name, Kind.REAL): 1e6 * own for name, own in zip(("low", "high"), bounds.T, strict=True)}
        )


def _table(name: str, values: Any, hits: Any, words: Any) -> ExampleSet:
    is_taken = name in ("hits", "words", "per million", "share", "low", "high")
    return ExampleSet.of(
        {
            Attribute(f"{name} (input)" if is_taken else name, Kind.NOMINAL): values,
            Attribute("hits", Kind.INTEGER): hits,
            Attribute("words", Kind.INTEGER): words,
            Attribute("per million", Kind.REAL): hits * 1e6 / np.maximum(words, 1),
        }
    )


def _chart(table: ExampleSet) -> Chart:
    rows, name = table.table[:_BARS].to_pylist(), table.table.column_names[0]
    marks = [
        {"label": row[name] or Message("none"), "value": row["per million"], "colour": 0}
        | {side: np.nan if row[side] is None else row[side] for side in ("low", "high") if side in row}
        for row in rows
    ]
    return Chart.of("bars", marks, value_label=Message("Hits per million words"))
