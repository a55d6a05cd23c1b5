"""What a corpus consists of."""

from dataclasses import dataclass

import numpy as np

from workbench.data.arranging import in_reading_order
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, time_attribute
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.store.corpus import Corpus, chosen_rows, index_of
from workbench.linguistics.corpus.units import authors_of, documents_of, numbered
from workbench.wording import from_json
from workbench.work import Work

PERIOD = "period"
_USUAL_DIVISIONS = ("genre", "subfolder", "language")
_MOST_VALUES = {Kind.NOMINAL: 60, Kind.INTEGER: 12}
_NO_DIVISIONS = (
    "id",
    "document",
    "title",
    "edition",
    "source",
    "offset",
    "start",
    "end",
    "chapter",
    "date_of",
    "words",
    "percent",
    "documents",
    "authors",
)


@dataclass(frozen=True)
class Overview:
    words: int
    documents: int
    authors: int
    dates: str
    """The attribute that the periods come from, if any."""
    divisions: dict[str, ExampleSet]
    """By period or attribute: each value with its words, their share, and its documents and authors."""
    lacking: dict[str, int]
    """For the date and the genre, the documents in which some text has none."""
    skipped: dict[str, str]
    """Files, each with the reason."""


def dividing_attributes(metadata: ExampleSet) -> list[str]:
    """Those that put the texts into a few groups, the usual ones first."""
    dates = time_attribute(metadata)
    found = [
        name
        for name, one in metadata.attributes.items()
        if name not in _NO_DIVISIONS and one != dates and one.kind in _MOST_VALUES
        if 1 < _group_count(metadata, name) <= _MOST_VALUES[one.kind] and not name.endswith(" as written")
    ]
    found.sort(key=lambda name: (*_USUAL_DIVISIONS, "author", name).index(name))
    columns = [metadata.table[name] for name in found]
    return [name for place, name in enumerate(found) if not any(map(columns[place].equals, columns[:place]))]


def _group_count(metadata: ExampleSet, name: str) -> int:
    return len(metadata.table[name].unique())


def overview_of(corpus: ExampleSet, work: Work) -> Overview:
    metadata, words = corpus.metadata(), index_of(corpus, work).row_words[chosen_rows(corpus)]
    documents, (authors, names) = documents_of(metadata), authors_of(metadata)
    groupings: dict[str, tuple[Whole, list[str]]] = {}
    if dates := time_attribute(metadata):
        periods = Periods.of(metadata, dates)
        groupings[PERIOD] = periods.of_row, list(map(periods.label, range(periods.count)))
    groupings |= {name: numbered(metadata, name) for name in dividing_attributes(metadata) if name != PERIOD}
    divisions = {name: _division(name, *own, words, documents, authors) for name, own in groupings.items()}
    lacking = {
        name: len(np.unique(documents[numbered(metadata, name)[0] < 0]))
        for name in (dates.name if dates else "date", "genre")
    }
    skipped = corpus.stored.opened.note["skipped"] if isinstance(corpus, Corpus) else {}
    return Overview(
        int(words.sum()),
        len(np.unique(documents)),
        len(names),
        dates.name if dates else "",
        divisions,
        lacking,
        {name: from_json(reason) for name, reason in skipped.items()},
    )


def _distinct_in(groups: Whole, members: Whole, count: int) -> Whole:
    """In each group, without the members -1."""
    pairs = np.unique(groups[members >= 0] << 32 | members[members >= 0])
    return np.bincount(pairs >> 32, minlength=count)


def _division(
    name: str, groups: Whole, values: list[str], words: Whole, documents: Whole, authors: Whole
) -> ExampleSet:
    groups, count = np.where(groups < 0, len(values), groups), len(values) + 1
    sizes = np.bincount(groups, words, count).astype(np.int64)
    table = ExampleSet.of(
        {
            Attribute(name, Kind.NOMINAL): [*values, None],
            Attribute("words", Kind.INTEGER): sizes,
            Attribute("percent", Kind.REAL): 100 * sizes / max(sizes.sum(), 1),
            Attribute("documents", Kind.INTEGER): _distinct_in(groups, documents, count),
            Attribute("authors", Kind.INTEGER): _distinct_in(groups, authors, count),
        }
    )
    order = in_reading_order(np.arange(count), table.table[name])
    return table.take(order[np.isin(order, groups)])
