from collections.abc import Iterator, Mapping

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
from workbench.data.tokens import Labels, Whole
from workbench.errors import UserError
from workbench.kernels.association import log_likelihood_ratio
from workbench.kernels.ranks import Cells
from workbench.linguistics.corpus.chosen_words import MADE_FROM_THE_WORDS, are_parted_by_their_words, as_chosen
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
        units, by_authors = units_of_sides([corpus, reference], [side.row_sizes() for side in sides])
        places = np.where(is_listed, np.cumsum(is_listed) - 1, -1)
        rates = [self._rates(sides[n], places[ids[n]], units[n]) for n in (0, 1)]
        p, documents = np.full(size, np.nan), np.zeros(size, np.int64)
        if not (are_clusters := are_parted_by_their_words(corpus.metadata(), reference.metadata())):
            p[is_listed] = corrected_p(rates, (own + other)[is_listed] / sum(totals), ratio[is_listed])
        for cells in sides[0].cells(documents_of(corpus.metadata()), self.context.progress):
            np.add.at(documents, ids[0][cells.words], 1)
        columns = {
            as_chosen(Attribute("word", Kind.NOMINAL), corpus, reference): words.names,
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
        unit = _unit([corpus, reference], by_authors)
        unnamed = remark_on_unnamed(sources_of([corpus, reference])) if by_authors else ""
        remarks = self.on_lemmas(corpus, reference), remark_on_lost_hits(corpus, reference)
        found = [
            finding_of(p[order], counted(len(order), "word")),
            unit,
            unnamed,
            remark_on_sources([corpus, reference], units),
        ]
        if are_clusters:
            found = [counted(len(order), "word"), Message("no p: {reason}", reason=MADE_FROM_THE_WORDS)]
        self.context.say(joined("; ", [*found, sizes, *remarks]))
        return ExampleSet.of(columns).take(order)

    def _rates(self, side: Words, places: Whole, units: Whole) -> Side:
        """`places` are those of the side's words among the listed ones, or -1."""
        sizes = np.bincount(units, side.row_sizes())

        def cells() -> Iterator[Cells]:
            for own in side.cells(units, self.context.progress):
                kept = np.flatnonzero((items := places[own.words]) >= 0)
                yield Cells(own.units[kept], items[kept], own.counts[kept] / np.maximum(sizes[own.units[kept]], 1))

        return Side(sizes, cells, full_size=1000)
