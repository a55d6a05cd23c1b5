from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import regex

from operators.shared.input_checks import NO_FREQUENCIES, Inputs, refuse_concordance
from workbench.charts.chart import Chart
from workbench.charts.plot import BY_AUTHORS, COLOURS, WHISKERS, WITH_HABITS
from workbench.data.attributes import Attribute, Kind
from workbench.data.conditions import as_mask
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, are_thin, bounds_of, remark_on_dates, time_attribute
from workbench.errors import UserError
from workbench.kernels.intervals import of_habits, rate_dispersion, rate_interval
from workbench.linguistics.corpus.counting.reprints import with_reprints
from workbench.linguistics.corpus.remnants import are_lines
from workbench.linguistics.corpus.search import writing
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.remarks import remarks
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.units import documents_of, numbered, units_by_period
from workbench.process import TEXT, Input, Integer, Output, Revision, Text
from workbench.process.questions import Item, Outlet, Question, Traceable
from workbench.process.usual_questions import lines_of
from workbench.wording import Message, counted, joined

_DOCUMENTS_OF_A_PERIOD, _PERIODS = 4, (8, 30)
_AXES: dict[str, dict[str, Any]] = {
    "year": {"x_label": Message("Year")},
    "month": {"x_label": Message("Month"), "date_length": len("1900-01")},
    "day": {"x_label": Message("Date"), "date_length": len("1900-01-01")},
}
_ONE_QUERY = r"""(?:(?<!\w)(?:'(?:\\.|[^'\\])*'|"[^"]*")|(?<!<)/(?!>)[^/]*/|[^;])+"""
"""A semicolon within quotes or slashes separates nothing. The apostrophe of *don't* opens no quote."""


def _queries(text: str) -> list[str]:
    queries = list(dict.fromkeys(filter(None, map(str.strip, regex.findall(_ONE_QUERY, text)))))
    if not 0 < len(queries) <= len(COLOURS):
        raise UserError("Give 1 to {most} queries, with semicolons between them.", most=len(COLOURS))
    for query in queries:
        parse_query(query)
    return queries


def _periods(metadata: ExampleSet, dates: Attribute, searches: list[Search], years: int) -> Periods:
    """Those of the texts searched. With a document or two in each, the curve would only show how documents differ."""
    is_dated = as_mask(metadata.table[dates.name].is_valid())
    is_searched = is_dated & np.any([search.row_words > 0 for search in searches], axis=0)
    rows = np.flatnonzero(is_searched if is_searched.any() else is_dated)
    texts = documents_of(metadata) << 32 | numbered(metadata, dates.name)[0]  # A chat is one document with many dates.
    most = np.clip(len(np.unique(texts[rows])) // _DOCUMENTS_OF_A_PERIOD, *_PERIODS)
    periods, of_row = Periods.of(metadata.take(rows), dates, years, int(most)), np.full(len(metadata), -1)
    of_row[rows] = periods.of_row
    return replace(periods, of_row=of_row)


class FrequencyOverTime(Traceable):
    """Draw how frequent words are in each period, per million words of that period.

    A period without text is a gap in the line. The 95% intervals, `low` and `high` in the table, come from how much the
    rate varies between a period's documents, or its authors where periods have four or more. A period with one
    has none. Where a few authors follow each other, the intervals allow for how much authors differ.
    """

    key = "corpus:frequency_over_time"
    title = "Frequency over Time"
    icon = "line"
    keywords = "diachronic trend curve ngram per million"
    revisions = (
        Revision("0.2.0", "Queries take words by Unicode's rules, and each token's own lemma decides."),
        Revision("0.2.0", "With three words, near() bounds the distance of every pair, as DDC does."),
        Revision("0.2.0", "A year's point stands at that year, not half a year later."),
        Revision("0.2.0", "With few documents, the periods that it chooses are longer."),
        Revision("0.2.0", "Dates within four months go by weeks or days."),
    )

    corpus = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="Dated texts: the whole corpus, not a concordance.")
    chart = Output(Chart, help="A line for each query.")
    frequencies = Output(ExampleSet, help="One row for each query and period.")
    query = Text(
        "",
        required=True,
        example="war; peace",
        validate=_queries,
        help="As in Linguistic Query. Semicolons separate several.",
    )
    years_in_a_period = Integer(
        0, at_least=0, at_most=1000, help="0 chooses a round length, and a longer one for few documents."
    )

    def check_inputs(self, inputs: Inputs) -> None:
        refuse_concordance(inputs, "corpus")

    def caption(self) -> str:
        queries = "; ".join(map(writing.caption_of, regex.findall(_ONE_QUERY, self.query)))
        return Message("{query} over time", query=queries)

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        query, period = (item[name] for name in (("series", "label") if port == "chart" else ("query", "period")))
        return lines_of(inputs["corpus"], writing.in_period(query, *bounds_of(period)))

    def run(self, corpus: ExampleSet) -> tuple[Chart, ExampleSet]:
        if are_lines(corpus):
            raise UserError(NO_FREQUENCIES)
        if not (attribute := time_attribute(metadata := corpus.metadata())):
            raise UserError("The corpus is empty or has no dates.")
        queries = _queries(self.query)
        searches = [Search(corpus, parse_query(query), self.context) for query in queries]
        periods = _periods(metadata, attribute, searches, self.years_in_a_period)
        rows: list[tuple[Any, ...]] = []
        marks = []
        facts: list[str] = []
        units, are_authors, in_turn = units_by_period(metadata, periods.of_row)
        units = with_reprints(units, searches[0], self.context)
        members = [np.flatnonzero(periods.of_row == n) for n in range(periods.count)]
        for colour, (query, search) in enumerate(zip(queries, searches, strict=True)):
            of_rows, sizes = search.hits_by_row(), search.row_words
            facts += remarks(search, int(of_rows.sum()))
            words = np.bincount(periods.of_row + 1, sizes, periods.count + 1)[1:].astype(np.int64)
            dispersed = rate_dispersion(of_rows, sizes, units, periods.of_row)
            habits = of_habits(of_rows, sizes, in_turn, periods.of_row, periods.count)
            for period, own in enumerate(members):
                label = writing.period_searched(query, periods.label(period))
                rate = low = high = np.nan
                if words[period]:
                    hits = int(of_rows[own].sum())
                    rate = hits * 1e6 / words[period]
                    bounds = rate_interval(of_rows[own], sizes[own], units[own], max(dispersed, habits[period]))
                    low, high = (1e6 * one for one in bounds)
                    rows.append((query, label, periods.starts[period], hits, words[period], rate, low, high))
                mark = {"series": query, "colour": colour, "label": label, "x": periods.places[period]}
                marks.append(mark | {"value": rate, "low": low, "high": high})
            line = marks[-periods.count :]
            for mark, is_thin in zip(line, are_thin(words, np.array([mark["high"] for mark in line])), strict=True):
                mark["thin"] = int(is_thin)
        kinds = {"query": Kind.NOMINAL, "period": Kind.NOMINAL, "from year": Kind.REAL, "hits": Kind.INTEGER}
        kinds |= {"words": Kind.INTEGER, "per million": Kind.REAL, "low": Kind.REAL, "high": Kind.REAL}
        table = ExampleSet.of({Attribute(*pair): [row[n] for row in rows] for n, pair in enumerate(kinds.items())})
        undated = int(((periods.of_row < 0) & np.any([search.row_words > 0 for search in searches], axis=0)).sum())
        note = WHISKERS if any(mark["high"] > 0 for mark in marks) else ""
        if note and are_authors:
            note = joined(" ", [note, BY_AUTHORS])
        elif note and habits.any():
            note = joined(" ", [note, WITH_HABITS])
        if all(np.isnan(mark["high"]) for mark in marks):
            note = Message("There are no intervals, since no period has several documents.")
        if any(mark["thin"] for mark in marks):
            note = joined(" ", [note, Message("Hollow points rest on little text.")])
        without = ""
        if undated:
            without = Message("left out: {rows} {lacking}", rows=counted(undated, "text"), lacking=periods.lacking)
            left_out = Message("Left out: {rows} {lacking}.", rows=counted(undated, "text"), lacking=periods.lacking)
            note = joined(" ", [note, left_out])
        totals = [counted(sum(row[3] for row in rows if row[0] == query), "hit") for query in queries]
        if len(queries) > 1:
            named = zip(totals, map(writing.caption_of, queries), strict=True)
            totals = [Message("{hits} for {query}", hits=hits, query=query) for hits, query in named]
        with_text = counted(len({row[2] for row in rows}), "period")
        found = Message("{hits} in {periods}", hits=joined(", ", totals), periods=with_text)
        self.context.say(joined("; ", [found, remark_on_dates(metadata, attribute), *dict.fromkeys(facts), without]))
        if len(queries) == 1:
            label = Message("“{query}” per million words", query=writing.caption_of(queries[0]))
        else:
            label = Message("Hits per million words")
        axis = _AXES[periods.unit]
        if periods.unit == "day" and periods.step > 1:
            axis = axis | {"x_label": Message("Date, by weeks")}
        return Chart.of("line", marks, value_label=label, note=note, from_zero=True, **axis), table
