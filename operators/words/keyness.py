from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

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
from workbench.data.tokens import Labels, Whole, places_in
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.association import log_likelihood_ratio
from workbench.kernels.ranks import Cells
from workbench.linguistics.corpus.chosen_words import MADE_FROM_THE_WORDS, are_parted_by_their_words, as_chosen
from workbench.linguistics.corpus.counting.shared_rows import rows_of_the_part
from workbench.linguistics.corpus.counting.words import Words
from workbench.linguistics.corpus.remnants import remark_on_lost_hits
from workbench.linguistics.corpus.stand_ins import AUTHOR, DOCUMENT, has_documents
from workbench.linguistics.corpus.two_sides import (
    Side,
    corrected_p,
    finding_of,
    remark_on_sources,
    source_names,
    sources_of,
    units_of_sides,
)
from workbench.linguistics.corpus.units import documents_of, remark_on_unnamed
from workbench.process import TEXT, Input, Integer, Output, Revision
from workbench.process.questions import Item, Outlet, Question
from workbench.process.traits import OF_ATTRIBUTES, TOKENIZED
from workbench.wording import Message, counted, joined, listed

_OF_THE_CORPUS = ("frequency", "per million", "documents")


def _unlike(reason: str) -> UserError:
    return UserError(
        "The two inputs have gone through different steps, so their words cannot be compared. {reason}", reason=reason
    )


def _unit(sides: list[ExampleSet], by_authors: bool) -> Message:
    if names := sorted(set(source_names(sides, AUTHOR if by_authors else DOCUMENT)) - {AUTHOR, DOCUMENT}):
        return Message("p goes by {names}, log likelihood by tokens", names=listed(names))
    if by_authors:
        return Message("p goes by authors")
    if not any(map(has_documents, sides)):
        return Message("p takes each row for a document of its own, log likelihood goes by tokens")
    return Message("p goes by documents, log likelihood by tokens")


class _Counts(NamedTuple):
    """The lists have an item for the corpus and one for the reference."""

    inputs: list[ExampleSet]
    sides: list[Words]
    names: Sequence[str]
    ids: list[Whole]
    """The places of a side's words among the names."""
    frequencies: list[Whole]
    totals: list[int]

    @property
    def ratio(self) -> Reals:
        own, other = self.frequencies
        return log_likelihood_ratio(own, self.totals[0], own + other, sum(self.totals))


class Keyness(CountsWords):
    """Find the words that are typical of one corpus, against another.

    `p` is the figure to publish. It comes from how much a word's rate varies between documents, or between authors if
    each side has its own, and is corrected for the number of words (Benjamini and Hochberg). With one document on a
    side there is none. `log likelihood` is Dunning's G², negative for words that are typical of the reference. It only
    orders the words, since it takes each token for new evidence. `log ratio` says how large a difference is: each step
    of 1 doubles it; a frequency of 0 counts as 0.5 there. Filter Examples makes both inputs of one corpus. If the
    reference holds the corpus too, `p` compares with its other texts.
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
        both = self._counted([corpus, reference])
        (own, other), totals, ratio = both.frequencies, both.totals, both.ratio
        by_spelling = pc.sort_indices(pa.array(both.names, pa.large_string())).to_numpy()
        order = by_spelling[np.argsort(-ratio[by_spelling], kind="stable")]
        order = order[(own + other)[order] >= self.min_frequency]
        p, documents = np.full(len(own), np.nan), np.zeros(len(own), np.int64)
        if are_parted_by_their_words(corpus.metadata(), reference.metadata()):
            found: list[str] = [counted(len(order), "word"), Message("no p: {reason}", reason=MADE_FROM_THE_WORDS)]
        else:
            p[order], found = self._tested(both, [both.names[word] for word in order])
        for cells in both.sides[0].cells(documents_of(corpus.metadata()), self.context.progress):
            np.add.at(documents, both.ids[0][cells.words], 1)
        columns = {
            as_chosen(Attribute("word", Kind.NOMINAL), corpus, reference): both.names,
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
        sizes = Message("{tokens:,} tokens against {in_reference:,}", tokens=totals[0], in_reference=totals[1])
        remarks = self.on_lemmas(corpus, reference), remark_on_lost_hits(corpus, reference)
        self.context.say(joined("; ", [*found, sizes, *remarks]))
        return ExampleSet.of(columns).take(order)

    def _counted(self, inputs: list[ExampleSet]) -> _Counts:
        sides = self.words(*inputs)
        if not sides[0].vocabulary:
            raise UserError("The corpus is empty.")
        if not sides[1].vocabulary:
            raise UserError("The reference is empty.")
        words = Labels.of(word for side in sides for word in side.vocabulary)
        ids = np.split(words.ids.astype(np.int64), [len(sides[0].vocabulary)])
        frequencies = [np.bincount(ids[n], sides[n].frequencies(), len(words.names)).astype(np.int64) for n in (0, 1)]
        return _Counts(inputs, sides, words.names, ids, frequencies, [int(side.row_sizes().sum()) for side in sides])

    def _apart(self, both: _Counts) -> _Counts:
        """If one side holds the other, with only the rest of it. The tests take the two to be independent."""
        part, whole = np.argsort(both.totals, kind="stable")
        ids = both.ids[whole], both.ids[part]
        shared = rows_of_the_part(both.sides[whole], both.sides[part], ids, self.context.progress)
        if not shared.any() or not both.sides[whole].row_sizes()[~shared].any():
            return both
        inputs = list(both.inputs)
        inputs[whole] = inputs[whole].take(np.flatnonzero(~shared))
        return self._counted(inputs)

    def _tested(self, given: _Counts, words: list[str]) -> tuple[Reals, list[str]]:
        """The p of these words, and what to say about it."""
        both = self._apart(given)
        units, by_authors = units_of_sides(both.inputs, [side.row_sizes() for side in both.sides])
        places, listed_words = places_in(words, both.names), places_in(both.names, words)
        rates = [self._rates(both.sides[n], places[both.ids[n]], units[n]) for n in (0, 1)]
        usual = np.add(*both.frequencies)[listed_words] / sum(both.totals)
        p = corrected_p(rates, usual, both.ratio[listed_words])
        remarks = [
            finding_of(p, counted(len(words), "word")),
            "" if both is given else Message("one side holds the other, so p compares that with the rest"),
            _unit(both.inputs, by_authors),
            remark_on_unnamed(sources_of(both.inputs)) if by_authors else "",
            remark_on_sources(both.inputs, units),
        ]
        return p, remarks

    def _rates(self, side: Words, places: Whole, units: Whole) -> Side:
        """`places` are those of the side's words among the listed ones, or -1."""
        sizes = np.bincount(units, side.row_sizes())

        def cells() -> Iterator[Cells]:
            for own in side.cells(units, self.context.progress):
                kept = np.flatnonzero((items := places[own.words]) >= 0)
                yield Cells(own.units[kept], items[kept], own.counts[kept] / np.maximum(sizes[own.units[kept]], 1))

        return Side(sizes, cells, full_size=1000)
