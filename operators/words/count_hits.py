from collections.abc import Mapping
from typing import Any

import numpy as np

from operators.shared.input_checks import NO_FREQUENCIES, Inputs, refuse_concordance
from workbench.charts.chart import Chart
from workbench.charts.plot import MISSING, WHISKERS
from workbench.data.arranging import are_numbers, in_reading_order
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, are_thin, bounds_of, remark_on_dates, time_attribute
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.kernels.intervals import of_habits, rate_dispersion, rate_interval
from workbench.linguistics.corpus.counting.breakdowns import by_regions, by_tokens
from workbench.linguistics.corpus.counting.reprints import with_reprints
from workbench.linguistics.corpus.index.shard import LEMMA, OWN_TAG, WORD
from workbench.linguistics.corpus.remnants import are_lines
from workbench.linguistics.corpus.search import writing
from workbench.linguistics.corpus.search.narrowing import counted_layer
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.remarks import remarks
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.units import numbered, units_by_period, units_of
from workbench.process import TEXT, AttributeName, Boolean, Choice, Input, Integer, Output, Text
from workbench.process.questions import Item, Outlet, Question, Traceable
from workbench.process.usual_questions import lines_of
from workbench.wording import Message, Section, counted, declared, joined

_LAYERS = {"word form": WORD, "lemma": LEMMA, "tag": OWN_TAG}
OF_TOKENS, OF_TEXTS, PERIOD, NOTHING = "attribute of tokens", "attribute of texts", "period", "nothing"
_BY_TOKENS = {"count_by": (*_LAYERS, OF_TOKENS)}
_BARS, _MOST_BARS_IN_ORDER, _MOST_INTERVALS = 20, 100, 2000
_NONE = Message("none")


class CountHits(Traceable):
    """Count all hits of a query: in all, by their form, lemma or tag, by a neighbour, or by genre or decade.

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
    chart = Output(Chart, help="The first twenty as bars, or all periods.")
    query = Text("", required=True, example="power", validate=parse_query, help="As in Linguistic Query.")
    count_by = Choice("word form", (*_LAYERS, OF_TOKENS, OF_TEXTS, PERIOD, NOTHING), help="What tells the hits apart.")
    attribute = AttributeName("", required=True, when={"count_by": [OF_TEXTS]}, help="Such as genre or author.")
    years_in_a_period = Integer(
        10, at_least=0, at_most=1000, when={"count_by": [PERIOD]}, help="10 gives decades, and 0 a round length."
    )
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

    @property
    def _of_tokens(self) -> str:
        """The attribute, if the hits are counted by one of their tokens."""
        return self.token_attribute.strip() if self.count_by == OF_TOKENS else _LAYERS.get(self.count_by, "")

    def caption(self) -> str:
        what: str = declared(Section.CHOICE, self.count_by)
        if self.count_by in (OF_TEXTS, OF_TOKENS):
            what = self._of_tokens or self.attribute
        if self._of_tokens and self.position:
            what = Message("{attribute} at {position:+}", attribute=what, position=self.position)
        return Message("{query} by {what}", query=writing.caption_of(self.query), what=what)

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        value, query = item["label"] if port == "chart" else next(iter(item.values())), self.query
        if not value or item.get("colour") == MISSING:
            value = ""
        if self._of_tokens:
            query = writing.with_value(query, self._of_tokens, self.position, value, self.ignore_case)
        elif self.count_by == OF_TEXTS:
            query = writing.in_texts(query, self.attribute, value)
        elif self.count_by == PERIOD:
            query = writing.in_period(query, *bounds_of(value)) if value else writing.undated(query)
        return lines_of(inputs["corpus"], query)

    def run(self, corpus: ExampleSet) -> tuple[ExampleSet, Chart]:
        if are_lines(corpus):
            raise UserError(NO_FREQUENCIES)
        name = self._of_tokens
        search = Search(corpus, parse_query(self.query), self.context, needs_tags=name in (OWN_TAG, "tag"))
        words = int(search.row_words.sum())
        is_in_order = False
        if self.count_by in (OF_TEXTS, PERIOD):
            name, groups, values = self._groups(search.scope.metadata)
            is_in_order = are_numbers(values)
            if self.count_by == PERIOD:
                units, _, in_turn = units_by_period(search.scope.metadata, groups)
            else:
                units, in_turn = units_of(search.scope.metadata, groups), None
            units = with_reprints(units, search, self.context)
            table = _by_texts(search, name, groups, units, in_turn, values, is_in_order)
        elif of_structure := search.scope.of_structure(name):
            found = by_regions(search, *of_structure, self.position)
            table = _table(name, found["value"], found["hits"].to_numpy(), found["words"].to_numpy())
        elif name:
            table = self._by_tokens(search, name, words)
        else:
            table = _table("query", [self.query], np.array([search.count()]), np.array([words]))
        total = int(np.sum(table.table["hits"]))
        rate = Message("{rate:,.2f} per million words", rate=total * 1e6 / max(words, 1))
        dates = time_attribute(search.scope.metadata) if self.count_by == PERIOD else None
        dated = remark_on_dates(search.scope.metadata, dates) if dates else ""
        self.context.say(joined("; ", [counted(total, "hit"), rate, dated, *remarks(search, total)]))
        return table, _chart(table, _MOST_BARS_IN_ORDER if is_in_order else _BARS, self.count_by == PERIOD)

    def _by_tokens(self, search: Search, name: str, words: int) -> ExampleSet:
        found = by_tokens(search, counted_layer(search.index, name), self.position, self.ignore_case)
        hits = found["hits"].to_numpy()
        table = _table(name, found["value"], hits, np.full(len(hits), words)).without(["words"])
        return table.with_columns({Attribute("share", Kind.REAL): hits / max(hits.sum(), 1)})

    def _groups(self, metadata: ExampleSet) -> tuple[str, Whole, list[str]]:
        """What they are called, each text's group or -1, and their values."""
        if self.count_by == PERIOD:
            if not (dates := time_attribute(metadata)):
                raise UserError("The corpus is empty or has no dates.")
            periods = Periods.of(metadata, dates, self.years_in_a_period)
            return (
                PERIOD,
                periods.of_row,
                [writing.period_searched(self.query, periods.label(n)) for n in range(periods.count)],
            )
        if (attribute := metadata.attribute(self.attribute)) in metadata.texts:
            raise UserError("Choose an attribute that describes the texts, such as genre.")
        return attribute.name, *numbered(metadata, attribute.name)


def _by_texts(
    search: Search, name: str, groups: Whole, units: Whole, in_turn: Whole | None, values: list[str], is_in_order: bool
) -> ExampleSet:
    """By the values if `is_in_order`, and else the highest rate first. The texts without a value come last."""
    groups, names = np.where(groups < 0, len(values), groups), [*values, None]
    of_rows, sizes = search.hits_by_row(), search.row_words
    hits, words = (np.bincount(groups, own, len(names)).astype(np.int64) for own in (of_rows, sizes))
    if is_in_order:
        order = in_reading_order(np.arange(len(values)), values)
    else:
        order = np.argsort(-hits[:-1] / np.maximum(words[:-1], 1), kind="stable")
    order = np.r_[order, len(values)]
    order = order[(words + hits)[order] > 0]
    bounds = np.full((len(order), 2), np.nan)
    if len(order) <= _MOST_INTERVALS:
        dispersed = rate_dispersion(of_rows, sizes, units, groups)
        habits = of_habits(of_rows, sizes, in_turn, groups, len(names))
        for place in np.flatnonzero(words[order]):
            own = groups == order[place]
            bounds[place] = rate_interval(of_rows[own], sizes[own], units[own], max(dispersed, habits[order[place]]))
    table = _table(name, [names[group] for group in order.tolist()], hits[order], words[order])
    return table.with_columns(
        {Attribute(side, Kind.REAL): 1e6 * own for side, own in zip(("low", "high"), bounds.T, strict=True)}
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


def _chart(table: ExampleSet, most: int, are_periods: bool) -> Chart:
    rows, name = table.table[:most].to_pylist(), table.table.column_names[0]
    thin = np.zeros(len(rows), bool)
    if are_periods:
        thin = are_thin(table.table["words"].to_numpy(), table.table["high"].to_numpy())
    marks = [
        {"label": row[name] or _NONE, "value": row["per million"], "colour": 0 if row[name] else MISSING}
        | {side: np.nan if row[side] is None else row[side] for side in ("low", "high") if side in row}
        | ({"thin": int(is_thin)} if are_periods else {})
        for row, is_thin in zip(rows, thin.tolist(), strict=False)
    ]
    notes = [
        Message("The first {most} of {count:,}.", most=most, count=len(table)) if len(table) > most else "",
        WHISKERS if any(mark.get("high", 0) > 0 for mark in marks) else "",
        Message("Thin bars rest on little text.") if thin.any() else "",
    ]
    marks.sort(key=lambda mark: mark["colour"] == MISSING)
    return Chart.of("bars", marks, value_label=Message("Hits per million words"), note=joined(" ", notes))
