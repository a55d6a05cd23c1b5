import math

import numpy as np

from operators.shared import references
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.models.held_out import METHODS, PARTICLES, HeldOut, provenance, told_fit
from workbench.linguistics.models.label_curves import curves_of
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import TEXT, Choice, Input, Integer, Output, Revision, Seeded
from workbench.wording import Message, Section, counted, declared, joined

_MOST_CELLS = 50_000_000


def _biased(perplexity: float, method: str, rows: str) -> Message:
    return Message(
        "perplexity {perplexity:,.1f} on {rows}; {method} is too biased to compare it with word frequencies",
        rows=rows,
        perplexity=perplexity,
        method=declared(Section.CHOICE, method),
    )


class LdaLogLikelihood(Seeded):
    """Measure how well a topic model predicts rows that it has not seen.

    A higher log-likelihood, or a lower perplexity, is better. Compare only models with the same vocabulary on the same
    test set: a smaller vocabulary lowers the perplexity by itself. Across vocabularies, `gain_over_unigram` is the
    fairer figure, the share by which the topics lower the perplexity of word frequencies alone.

    Words are matched by spelling; tokens of words that the model does not know are left out and counted.
    The estimate is sequential Monte Carlo with weighted particles, which approaches the exact value as they grow in
    number. For a model with curves, `log_likelihood` is that of the words given their date, and `joint_log_likelihood`
    that of words and dates. To compare the latter with plain LDA, give that the label distribution uniform.
    """

    key = "corpus:lda_log_likelihood"
    title = "LDA Log-likelihood"
    cites = (references.HELD_OUT,)
    icon = "likelihood"
    keywords = "evaluate perplexity held out test"
    revisions = (Revision("0.2.0", "The word frequencies that it compares with are smoothed as suits them best."),)

    model = Input(TopicModel, help="The model to test.")
    test_set = Input(ExampleSet, needs=TEXT, help="Held-out rows. Plain text goes through the model's own steps.")
    example_set = Output(ExampleSet, help="One row for each test. 'measured_on' says whether the rows were held out.")
    iterations = Integer(100, at_least=1, at_most=1_000_000, help="The number of particles. More are more exact.")
    tests = Integer(5, at_least=1, at_most=10_000, help="How often to repeat the estimate, to see how much it varies.")
    method = Choice(
        PARTICLES,
        METHODS,
        help="The other two are for comparing with the literature. Importance sampling comes out too low on all but "
        "the shortest rows, and the harmonic mean too high.",
    )

    def run(self, model: TopicModel, test_set: ExampleSet) -> ExampleSet:
        if self.iterations * model.topic_count > _MOST_CELLS:
            raise UserError(
                "Use at most {limit:,} iterations with this many topics.",
                limit=_MOST_CELLS // model.topic_count,
            )
        held_out = HeldOut(model, test_set)
        totals: list[float] = []

        def progress(share: float) -> None:
            self.context.progress((len(totals) + share) / self.tests)

        for seed in np.random.RandomState(self.seed).randint(2**31, size=self.tests, dtype=np.int64).tolist():
            by_row = held_out.log_likelihoods(self.method, self.iterations, seed, self.context.map, progress)
            totals.append(math.fsum(by_row))
        rows = provenance(model.rows, test_set)
        tokens = held_out.tokens
        of_labels = held_out.label_log_likelihood()
        perplexity = math.exp(-np.mean(totals) / tokens)
        unigram = held_out.unigram_perplexity()
        # The other methods are off by more than the topics may gain.
        is_exact = self.method == PARTICLES
        facts = told_fit(perplexity, unigram, tokens, rows) if is_exact else [_biased(perplexity, self.method, rows)]
        if held_out.unknown:
            facts.append(Message("{count:,} unknown left out", count=held_out.unknown))
        if (curves := curves_of(model)) and (lacking := int(np.isnan(curves.points(test_set)).sum())):
            facts.append(
                Message("{rows} without '{attribute}'", rows=counted(lacking, "row"), attribute=curves.attribute)
            )
        self.context.say(joined("; ", facts))
        joint = {} if of_labels is None else {Attribute("joint_log_likelihood", Kind.REAL): np.add(totals, of_labels)}
        perplexities = np.exp(-np.array(totals) / tokens)
        gains = 1 - perplexities / unigram if is_exact else np.full(self.tests, np.nan)
        return ExampleSet.of(
            {
                Attribute("test", Kind.INTEGER): np.arange(1, self.tests + 1),
                Attribute("log_likelihood", Kind.REAL): totals,
                **joint,
                Attribute("tokens", Kind.INTEGER): [tokens] * self.tests,
                Attribute("unknown_tokens", Kind.INTEGER): [held_out.unknown] * self.tests,
                Attribute("perplexity", Kind.REAL): perplexities,
                Attribute("unigram_perplexity", Kind.REAL): [unigram] * self.tests,
                Attribute("gain_over_unigram", Kind.REAL): gains,
                Attribute("comparable_on", Kind.NOMINAL): [f"this vocabulary of {len(model.vocabulary):,} words"]
                * self.tests,
                Attribute("measured_on", Kind.NOMINAL): [rows] * self.tests,
            }
        )
