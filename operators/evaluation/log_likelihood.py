import math

import numpy as np

from operators.text.counting import vectors_like
from workbench.data.attributes import ID, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.models import TopicModel
from workbench.data.word_vectors import with_vocabulary
from workbench.errors import UserError
from workbench.process import TEXT, Input, Integer, Output, Seeded
from workbench.wording import counted

_ROWS_IN_A_TASK = 200
_MOST_CELLS = 50_000_000


class LdaLogLikelihood(Seeded):
    """Measure how well a topic model predicts rows that it has not seen.

    A higher log-likelihood, or a lower perplexity, is better. Compare only models with the same vocabulary on the same
    test set. Words are matched by spelling; tokens of words that the model does not know are left out and counted.
    The estimate is sequential Monte Carlo with weighted particles, which approaches the exact value as they grow in
    number.
    """

    key = "corpus:lda_log_likelihood"
    title = "LDA Log-likelihood"
    icon = "likelihood"
    keywords = "evaluate perplexity held out test"

    model = Input(TopicModel, help="The model to test.")
    test_set = Input(ExampleSet, needs=TEXT, help="Held-out rows. Plain text goes through the model's own steps.")
    example_set = Output(ExampleSet, help="One row for each test. 'measured_on' says whether the rows were held out.")
    iterations = Integer(100, at_least=1, at_most=1_000_000, help="The number of particles. More are more exact.")
    tests = Integer(5, at_least=1, at_most=10_000, help="How often to repeat the estimate, to see how much it varies.")

    def run(self, model: TopicModel, test_set: ExampleSet) -> ExampleSet:
        if self.iterations * model.topic_count > _MOST_CELLS:
            raise UserError(f"Use at most {_MOST_CELLS // model.topic_count:,} iterations with this many topics.")
        all_words = vectors_like(model.rows, test_set)
        vectors = with_vocabulary(all_words, model.vocabulary)
        tokens = int(vectors.counts.sum())
        unknown = int(all_words.counts.sum()) - tokens
        if not tokens:
            raise UserError(
                "The test set has no word that the model knows." if len(test_set) else "The test set is empty."
            )
        from operators.kernels.particles import row_log_likelihood

        random = np.random.RandomState(self.seed)
        probabilities, alpha = np.array(model.word_weights), np.array(model.alpha)
        firsts = range(0, len(test_set), _ROWS_IN_A_TASK)
        totals: list[float] = []

        def estimate(task: tuple[int, int]) -> float:
            first, seed = task
            own, total = np.random.RandomState(seed), 0.0
            for row in range(first, min(first + _ROWS_IN_A_TASK, len(test_set))):
                cells = slice(vectors.row_starts[row], vectors.row_starts[row + 1])
                # The exact value does not depend on the order of tokens. Runs of one word would mislead the particles.
                words = own.permutation(np.repeat(vectors.words[cells], vectors.counts[cells]))
                total += row_log_likelihood(
                    words, probabilities, alpha, self.iterations, own.randint(2**64, dtype=np.uint64)
                )
                self.context.progress((len(totals) + row / len(test_set)) / self.tests)
            return total

        for _ in range(self.tests):
            tasks = zip(firsts, random.randint(2**31, size=len(firsts), dtype=np.int64).tolist(), strict=True)
            totals.append(math.fsum(self.context.map(estimate, tasks)))
        rows = provenance(model.rows, test_set)
        summary = f"perplexity {math.exp(-np.mean(totals) / tokens):,.1f} on {counted(tokens, 'token')} of {rows}"
        self.context.say(summary + (f"; {unknown:,} unknown left out" if unknown else ""))
        return ExampleSet.of(
            {
                Attribute("test", Kind.INTEGER): np.arange(1, self.tests + 1),
                Attribute("log_likelihood", Kind.REAL): totals,
                Attribute("tokens", Kind.INTEGER): [tokens] * self.tests,
                Attribute("unknown_tokens", Kind.INTEGER): [unknown] * self.tests,
                Attribute("perplexity", Kind.REAL): np.exp(-np.array(totals) / tokens),
                Attribute("measured_on", Kind.NOMINAL): [rows] * self.tests,
            }
        )


def provenance(training: ExampleSet, test: ExampleSet) -> str:
    """Whether the model has seen the test rows. A row is known by its text, and by its id if both sets have ids."""
    with_ids = training.with_role(ID) and test.with_role(ID)

    def identities(examples: ExampleSet) -> list[tuple[str, ...]]:
        names = [examples.texts[0], examples.with_role(ID) if with_ids else None]
        return list(zip(*(examples.strings(one.name) for one in names if one), strict=True))

    seen = set(identities(training))
    repeated = sum(row in seen for row in identities(test))
    if repeated in (0, len(test)):
        return "training rows" if repeated else "held-out rows"
    return f"held-out rows and {counted(repeated, 'training row')}"
