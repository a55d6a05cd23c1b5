from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from operators.shared import references
from operators.words.counts_words import CountsWords
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.remnants import remark_on_lost_hits
from workbench.linguistics.corpus.stand_ins import remarks_on_stand_ins
from workbench.linguistics.corpus.units import documents_of, numbered
from workbench.process import TEXT, AttributeName, Input, Integer, Output
from workbench.process.questions import Item, Outlet, Question
from workbench.process.traits import OF_ATTRIBUTES
from workbench.wording import Message, counted, joined


class WordList(CountsWords):
    """List the words of a corpus with their frequencies, and with how evenly they are spread.

    `range` is the number of parts that have the word. `DP` is Gries's deviation of proportions: 0 for a word that is
    spread as the parts' sizes lead one to expect, and near 1 for one that sits in a single small part. `DP norm` is
    scaled to reach 1. Rates are per million single words, also where n-grams are listed.
    """

    key = "corpus:word_list"
    title = "Word List"
    cites = (references.DISPERSION,)
    icon = "list"
    keywords = "frequency dispersion vocabulary count types"

    corpus = Input(
        ExampleSet,
        needs=TEXT,
        takes_corpus=True,
        help="The texts. If they have been processed, the remaining tokens count.",
    )
    word_list = Output(ExampleSet, lacks=OF_ATTRIBUTES, help="One row for each word, the most frequent first.")
    parts = AttributeName("", help="The attribute that divides the corpus, if not its documents.")
    min_frequency = Integer(1, at_least=1, help="Rarer words are not listed.")

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        return self.lines_of_word(item["word"], inputs["corpus"])

    def run(self, corpus: ExampleSet) -> ExampleSet:
        (words,), metadata = self.words(corpus), corpus.metadata()
        parts = numbered(metadata, metadata.attribute(self.parts).name)[0] + 1 if self.parts else documents_of(metadata)
        frequencies, sizes, size = words.frequencies(), words.row_sizes(), len(words.vocabulary)
        total = int(sizes.sum())
        shares, deviation, ranges = np.bincount(parts, sizes) / max(total, 1), np.zeros(size), np.zeros(size, np.int64)
        for cells in words.cells(parts, self.context.progress):
            # Half the sum of |observed - expected| is the sum of its positive terms, which only occupied cells have.
            np.add.at(
                deviation, cells.words, np.maximum(cells.counts / frequencies[cells.words] - shares[cells.units], 0)
            )
            np.add.at(ranges, cells.words, 1)
        highest = 1 - shares[shares > 0].min(initial=1)
        by_spelling = pc.sort_indices(pa.array(words.vocabulary, pa.large_string())).to_numpy()
        order = by_spelling[np.argsort(-frequencies[by_spelling], kind="stable")]
        columns = {
            Attribute("word", Kind.NOMINAL): words.vocabulary,
            Attribute("frequency", Kind.INTEGER): frequencies,
            Attribute("per million", Kind.REAL): frequencies * 1e6 / max(total, 1),
            Attribute("range", Kind.INTEGER): ranges,
            Attribute("DP", Kind.REAL): deviation if highest else np.full(size, np.nan),
            Attribute("DP norm", Kind.REAL): deviation / (highest or np.nan),
        }
        listed = ExampleSet.of(columns).take(order[frequencies[order] >= self.min_frequency])
        figures = Message(
            "{words}; {tokens} in {parts}",
            words=counted(len(listed), "word"),
            tokens=counted(total, "token"),
            parts=counted(int((shares > 0).sum()), "part"),
        )
        sources = () if self.parts else remarks_on_stand_ins(metadata, authors_count=False)
        self.context.say(joined("; ", [figures, *sources, self.on_lemmas(corpus), remark_on_lost_hits(corpus)]))
        return listed
