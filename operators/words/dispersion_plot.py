from collections.abc import Mapping

import numpy as np
import pyarrow as pa

from operators.shared.input_checks import NO_FREQUENCIES, Inputs, refuse_concordance
from workbench.charts.chart import Chart
from workbench.charts.plot import Mark
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import DOCUMENT, made_unique
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.remnants import are_lines, document_column
from workbench.linguistics.corpus.search import writing
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.remarks import remarks
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.stand_ins import name_for
from workbench.linguistics.corpus.units import documents_of, numbered
from workbench.process import TEXT, Input, Integer, Output, Text
from workbench.process.questions import Item, Outlet, Question, Traceable
from workbench.process.traits import OF_ATTRIBUTES
from workbench.process.usual_questions import lines_of
from workbench.wording import Message, counted, joined

_SLICES, _LONGEST_NAME, _WHOLE = 250, 24, -2
_FACTS = ("date", "genre", "author", "title")
_ROW = "row"


class DispersionPlot(Traceable):
    """Draw where the hits of a query lie: in the whole corpus, and in each of the documents that have most of them.

    A band is a document from its start to its end, and a stroke a place with hits. `DP` in the summary is Gries's
    deviation of proportions over the documents, as in Word List. Few hits have a high DP wherever they fall, so
    its mean for hits placed by lot stands beside it.
    """

    key = "corpus:dispersion_plot"
    title = "Dispersion Plot"
    icon = "ticks"
    keywords = "barcode distribution concordance plot position spread"

    corpus = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="The whole corpus, not a concordance.")
    chart = Output(Chart, help="A band for each document.")
    documents = Output(
        ExampleSet, lacks=OF_ATTRIBUTES, help="One row for each document with hits, the one with most first."
    )
    query = Text("", required=True, example="power", validate=parse_query, help="As in Linguistic Query.")
    number_of_documents = Integer(20, at_least=1, at_most=200, help="How many to draw.")

    def caption(self) -> str:
        return Message("{query}: dispersion", query=writing.caption_of(self.query))

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        if item.get("colour") == _WHOLE:
            return lines_of(inputs["corpus"], self.query)
        name, value = (item["by"], item["document"]) if port == "chart" else _identifying(item)
        return lines_of(inputs["corpus"], writing.in_texts(self.query, name, value)) if name != _ROW else None

    def check_inputs(self, inputs: Inputs) -> None:
        refuse_concordance(inputs, "corpus")

    def run(self, corpus: ExampleSet) -> tuple[Chart, ExampleSet]:
        if are_lines(corpus):
            raise UserError(NO_FREQUENCIES)
        search = Search(corpus, parse_query(self.query), self.context)
        metadata, documents = search.scope.metadata, documents_of(search.scope.metadata)
        hits, words = (np.bincount(documents, own).astype(np.int64) for own in (search.hits_by_row(), search.row_words))
        order = np.argsort(-hits, kind="stable")[: np.count_nonzero(hits)]
        table = _facts(metadata, documents, order).with_columns(
            {
                Attribute("hits", Kind.INTEGER): hits[order],
                Attribute("words", Kind.INTEGER): words[order],
                Attribute("per million", Kind.REAL): hits[order] * 1e6 / np.maximum(words[order], 1),
            }
        )
        total = int(hits.sum())
        found = Message(
            "{hits} in {some:,} of {documents}",
            hits=counted(total, "hit"),
            some=len(order),
            documents=counted(int(np.count_nonzero(words)), "document"),
        )
        self.context.say(joined("; ", [found, _dispersion(hits, words), *remarks(search, total)]))
        shown = order[: self.number_of_documents]
        marks = _marks(_by_slices(search, documents, shown), table.table[: len(shown)].to_pylist())
        note = Message("The {most} documents with most hits, of {count:,}.", most=len(shown), count=len(order))
        labels = {"x_label": Message("Place in the text"), "value_label": Message("Hits")}
        return Chart.of("ticks", marks, note=note if len(shown) < len(order) else "", **labels), table


def _dispersion(hits: Whole, words: Whole) -> str:
    """By chance, each document's hits are binomial, with de Moivre's mean absolute deviation."""
    from scipy.special import gammaln, xlog1py, xlogy

    if not (total := hits.sum()) or np.count_nonzero(words) < 2:
        return ""
    shares = words / words.sum()
    above = np.floor(total * shares) + 1
    ways = gammaln(total + 1) - gammaln(above) - gammaln(total - above + 1)
    by_chance = np.exp(ways + xlogy(above, shares) + xlog1py(total - above + 1, -shares)).sum() / total
    deviation = np.abs(hits / total - shares).sum() / 2
    return Message("DP {deviation:.2f} ({chance:.2f} by chance)", deviation=deviation, chance=by_chance)


def _with_names(metadata: ExampleSet) -> tuple[ExampleSet, list[str]]:
    """And the attributes that name the documents. A row without one goes by its id, or else by its number."""
    if (documents := document_column(metadata)) is not None:
        metadata = metadata.with_columns({metadata.attributes.get(DOCUMENT.name, DOCUMENT): documents})
    names = [name] if (name := name_for(metadata, DOCUMENT.name)) in metadata else []
    if names and all(metadata.strings(name)):
        return metadata, names
    if "id" in metadata and len(set(metadata.strings("id"))) == len(metadata):
        return metadata, [*names, "id"]
    return metadata.with_columns({Attribute(_ROW, Kind.INTEGER): np.arange(1, len(metadata) + 1)}), [*names, _ROW]


def _facts(metadata: ExampleSet, documents: Whole, chosen: Whole) -> ExampleSet:
    """Of the chosen documents. What differs between the rows of one, as a debate's speaker does, is left empty."""
    metadata, names = _with_names(metadata)
    firsts, columns = np.unique(documents, return_index=True)[1], {}
    for name in dict.fromkeys([*names, *filter(metadata.__contains__, _FACTS)]):
        values = numbered(metadata, name)[0]
        differs = np.bincount(documents, values != values[firsts][documents]) > 0
        columns[metadata.attributes[name]] = metadata.table[name].take(pa.array(firsts[chosen], mask=differs[chosen]))
    return ExampleSet.of(columns)


def _identifying(facts: Item) -> tuple[str, str]:
    """An attribute and its value. Those that name documents come first."""
    return next((name, str(value)) for name, value in facts.items() if value not in (None, ""))


def _by_slices(search: Search, documents: Whole, shown: Whole) -> Whole:
    """The hits in each slice of the whole corpus, and then of each shown document."""
    scope, bands = search.scope, np.zeros(documents.max(initial=0) + 1, np.int64)
    bands[shown] = np.arange(1, len(shown) + 1)
    bands = scope.for_index(bands[documents], 0)
    sizes = np.concatenate([np.diff(part.shard.row_starts) for part in search.index.parts]) * scope.admitted
    in_corpus, in_band, lengths = np.cumsum(sizes) - sizes, np.zeros_like(sizes), np.full(len(shown) + 1, sizes.sum())
    for band in range(1, len(shown) + 1):
        own = sizes[bands == band]
        in_band[bands == band], lengths[band] = np.cumsum(own) - own, own.sum()

    def of_part(part: Part, hits: Hits) -> Whole:
        rows = part.shard.row_of(hits.firsts)
        in_row, rows = hits.firsts - part.shard.row_starts[rows], rows + part.rows.start
        own = bands[rows] * _SLICES + (in_band[rows] + in_row) * _SLICES // lengths[bands[rows]]
        cells = np.r_[(in_corpus[rows] + in_row) * _SLICES // lengths[0], own[bands[rows] > 0]]
        return np.bincount(cells, minlength=len(lengths) * _SLICES)

    return sum(search.map(of_part), np.zeros(len(lengths) * _SLICES, np.int64)).reshape(-1, _SLICES)


def _marks(counts: Whole, documents: list[Item]) -> list[Mark]:
    names = made_unique(map(_name, documents))
    bands: list[Mark] = [{"label": Message("whole corpus"), "colour": _WHOLE, "by": None, "document": None}]
    bands += [
        {"label": name, "colour": 0, "by": by, "document": value}
        for name, (by, value) in zip(names, map(_identifying, documents), strict=True)
    ]
    return [
        band | {"x": (place + 0.5) / _SLICES, "value": float(own[place])}
        for band, own in zip(bands, counts, strict=True)
        for place in np.flatnonzero(own).tolist()
    ]


def _name(facts: Item) -> str:
    by, value = _identifying(facts)
    name = str(facts.get("title") or (f"{by} {value}" if by == _ROW else value))
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    year = str(facts.get("date") or "")[:4]
    return name if year in name else f"{name} {year}"
