from collections.abc import Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from operators.shared import references
from operators.shared.input_checks import Inputs
from operators.shared.text_step import NEW_WORDS
from operators.words.counts_words import CountsWords
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.steps import difference
from workbench.data.tokens import Ids, Labels, Whole
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.association import log_likelihood_ratio
from workbench.kernels.significance import Sums, t_tests
from workbench.linguistics.corpus.chosen_words import word_attribute
from workbench.linguistics.corpus.copies import distinct_units
from workbench.linguistics.corpus.counting.words import Words
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.units import authors_to_compare, documents_of
from workbench.process import TEXT, Input, Integer, Output, Revision
from workbench.process.questions import Item, Outlet, Question
from workbench.process.traits import OF_ATTRIBUTES, TOKENIZED
from workbench.wording import Message, counted, joined

_MOST_WORDS_FOR_COPIES = 1_000_000
"""Beyond these, looking for copies would take far longer than counting on the index."""
_OF_THE_CORPUS = ("frequency", "per million", "documents")


def _unlike(reason: str) -> UserError:
    return UserError(
        "The two inputs have gone through different steps, so their words cannot be compared. {reason}", reason=reason
    )


class Keyness(CountsWords):
    """Find the words that are typical of one corpus, against another.

    `p` is the figure to publish. It comes from how much a word's rate varies between documents, or between authors if
    each side has its own, and is corrected for the number of words (Benjamini and Hochberg). With one document on a
    side there is none. `log likelihood` is Dunning's G², negative for words that are typical of the reference. It only
    orders the words, since it takes each token for new evidence. `log ratio` says how large a difference is: each step
    of 1 doubles it; a frequency of 0 counts as 0.5 there. Filter Examples makes both inputs of one corpus.
    """

    key = "corpus:keyness"
    title = "Keyness"
    cites = (references.G2,)
    icon = "key"
    keywords = "keywords compare typical log-likelihood dunning"
    revisions = (NEW_WORDS, Revision("0.2.0", "p goes by documents or authors, and allows for the number of words."))

    corpus = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="The texts of interest.")
    reference = Input(
        ExampleSet, needs=TEXT, takes_corpus=True, help="The texts to compare with, prepared in the same way."
    )
    key_words = Output(
        ExampleSet, lacks=OF_ATTRIBUTES, help="One row for each word, the most typical of the corpus first."
    )
    min_frequency = Integer(5, at_least=1, help="Words that are rarer in both together are not listed.")

    def check_inputs(self, inputs: Inputs) -> None:
        if {rows.answer(TOKENIZED) for rows in inputs.values()} == {True, False}:
            raise _unlike(Message("Only one has gone through {step}.", step="Tokenize"))

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        in_reference = "reference" in column or (column not in _OF_THE_CORPUS and item["log likelihood"] < 0)
        return self.lines_of_word(item["word"], inputs["reference" if in_reference else "corpus"])

    def run(self, corpus: ExampleSet, reference: ExampleSet) -> ExampleSet:
        if reason := difference(corpus.steps, reference.steps):
            raise _unlike(reason)
        sides = self.words(corpus, reference)
        if not sides[0].vocabulary:
            raise UserError("The corpus is empty.")
        if not sides[1].vocabulary:
            raise UserError("The reference is empty.")
        words = Labels.of(word for side in sides for word in side.vocabulary)
        size, totals = len(words.names), [int(side.row_sizes().sum()) for side in sides]
        ids = np.split(words.ids, [len(sides[0].vocabulary)])
        own, other = (np.bincount(ids[n], sides[n].frequencies(), size).astype(np.int64) for n in (0, 1))
        ratio = log_likelihood_ratio(own, totals[0], own + other, sum(totals))
        is_listed = own + other >= self.min_frequency
        units, by_authors = _units(corpus.metadata(), reference.metadata())
        if max(totals) <= _MOST_WORDS_FOR_COPIES:
            units = list(map(distinct_units, units, (corpus, reference)))
        rates = [self._rates(sides[n], ids[n], units[n], is_listed) for n in (0, 1)]
        p, documents = np.full(size, np.nan), np.zeros(size, np.int64)
        p[is_listed] = _corrected_p(rates, ratio[is_listed])
        for cells in sides[0].cells(documents_of(corpus.metadata()), self.context.progress):
            np.add.at(documents, ids[0][cells.words], 1)
        columns = {
            word_attribute(corpus, reference): words.names,
            Attribute("log likelihood", Kind.REAL): ratio,
            Attribute("log ratio", Kind.REAL): np.log2(
                np.maximum(own, 0.5) / np.maximum(other, 0.5) * totals[1] / totals[0]
            ),
            Attribute("p", Kind.REAL): p,
            Attribute("frequency", Kind.INTEGER): own,
            Attribute("in reference", Kind.INTEGER): other,
            Attribute("per million", Kind.REAL): own * 1e6 / totals[0],
            Attribute("per million in reference", Kind.REAL): other * 1e6 / totals[1],
            Attribute("documents", Kind.INTEGER): documents,
        }
        by_spelling = pc.sort_indices(pa.array(words.names, pa.large_string())).to_numpy()
        order = by_spelling[np.argsort(-ratio[by_spelling], kind="stable")]
        order = order[is_listed[order]]
        sizes = Message("{tokens:,} tokens against {in_reference:,}", tokens=totals[0], in_reference=totals[1])
        unit = Message("p goes by authors") if by_authors else ""
        self.context.say(joined("; ", [_finding(p[order]), unit, sizes]))
        return ExampleSet.of(columns).take(order)

    def _rates(self, side: Words, ids: Ids, units: Whole, is_listed: Mask) -> Sums:
        """Of each listed word, in the units that have any words. `ids` are the side's words among all."""
        sizes, (rates, squares) = np.bincount(units, side.row_sizes()), np.zeros((2, len(is_listed)))
        for cells in side.cells(units, self.context.progress):
            own = cells.counts / np.maximum(sizes[cells.units], 1)
            np.add.at(rates, ids[cells.words], own)
            np.add.at(squares, ids[cells.words], own**2)
        return Sums(int((sizes > 0).sum()), rates[is_listed], squares[is_listed])


def _units(*sides: ExampleSet) -> tuple[list[Whole], bool]:
    """Of each side's rows, and whether they are authors."""
    names = ("document", "author")
    facts = [
        {Attribute(name, Kind.NOMINAL): rows.strings(name) if name in rows else [""] * len(rows) for name in names}
        for rows in sides
    ]
    both = ExampleSet.of({name: [value or None for own in facts for value in own[name]] for name in facts[0]})
    if (authors := authors_to_compare(both, np.repeat([0, 1], list(map(len, sides))))) is not None:
        return np.split(authors, [len(sides[0])]), True
    return list(map(documents_of, sides)), False


def _corrected_p(rates: list[Sums], ratios: Reals) -> Reals:
    """None is below that of G², for documents that happen to be alike, nor below 1 where the two disagree in sign."""
    from scipy.special import chdtrc
    from scipy.stats import false_discovery_control

    if min(own.units for own in rates) < 2 or not len(ratios):
        return np.full(len(ratios), np.nan)
    gaps, p = t_tests(*rates)
    return np.asarray(false_discovery_control(np.where(gaps * ratios > 0, np.maximum(p, chdtrc(1, abs(ratios))), 1)))


def _finding(p: Reals) -> Message:
    words = counted(len(p), "word")
    if len(p) and np.isnan(p).all():
        return Message("{words}; no p, since a side has only one document", words=words)
    if not (p < 0.05).any():
        return Message("none of {words} differs more than chance allows", words=words)
    return Message("{changed:,} of {words} with p < 0.05", changed=(p < 0.05).sum(), words=words)
