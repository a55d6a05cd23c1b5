from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from operators.shared.input_checks import NO_FREQUENCIES, Inputs, refuse_concordance
from operators.words.counts_words import CountsWords
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.counting.n_grams import n_grams
from workbench.linguistics.corpus.counting.words import IndexedWords
from workbench.linguistics.corpus.remnants import are_lines
from workbench.process import TEXT, Input, Integer, Output
from workbench.process.questions import Item, Outlet, Question
from workbench.process.traits import OF_ATTRIBUTES
from workbench.wording import Message, counted, joined


class NGramList(CountsWords):
    """List the runs of words that recur in a corpus, such as *on the other hand*, with their frequencies.

    A run lies within one sentence, and holds no punctuation. It is counted in the running text, whatever steps the
    rows have gone through.
    """

    key = "corpus:n_gram_list"
    title = "n-Gram List"
    icon = "list"
    keywords = "bigrams trigrams clusters lexical bundles multiword phrases frequency"
    revisions = ()

    corpus = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="The whole corpus, not a concordance.")
    n_grams = Output(
        ExampleSet, "n-grams", lacks=OF_ATTRIBUTES, help="One row for each n-gram, the most frequent first."
    )
    words_in_a_row = Integer(3, at_least=2, at_most=10, help="The n: 2 for bigrams, 3 for trigrams.")
    min_frequency = Integer(5, at_least=1, help="Rarer ones are not listed.")

    def check_inputs(self, inputs: Inputs) -> None:
        refuse_concordance(inputs, "corpus")

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        return self.lines_with(item["n-gram"].split(" "), inputs["corpus"])

    def run(self, corpus: ExampleSet) -> ExampleSet:
        if are_lines(corpus):
            raise UserError(NO_FREQUENCIES)
        (words,) = self.words(corpus, indexed=True)
        assert isinstance(words, IndexedWords)
        found, frequencies = n_grams(words, self.words_in_a_row, self.min_frequency, self.context.progress)
        vocabulary, total = pa.array(words.vocabulary, pa.large_string()), int(words.times.sum())
        names = pc.binary_join_element_wise(*map(vocabulary.take, found.T), pa.scalar(" ", vocabulary.type))
        order = pc.sort_indices(
            pa.table({"rank": -frequencies, "name": names}), [("rank", "ascending"), ("name", "ascending")]
        )
        columns = {
            Attribute("n-gram", Kind.NOMINAL): names,
            Attribute("frequency", Kind.INTEGER): frequencies,
            Attribute("per million", Kind.REAL): frequencies * 1e6 / max(total, 1),
        }
        figures = Message("{n_grams} in {words}", n_grams=counted(len(names), "n-gram"), words=counted(total, "word"))
        self.context.say(joined("; ", [figures, self.on_lemmas(corpus)]))
        return ExampleSet.of(columns).take(np.asarray(order))
