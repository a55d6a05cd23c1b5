"""The likelihood of unseen rows under a topic model."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from workbench.data.attributes import ID
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import with_vocabulary
from workbench.errors import UserError
from workbench.kernels.aliases import Progress, Reals
from workbench.linguistics.corpus.word_counts import vectors_like
from workbench.linguistics.models.label_curves import curves_of
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.topic_tree import TopicTree
from workbench.wording import Message, counted

PARTICLES, IMPORTANCE, HARMONIC = METHODS = ("sequential Monte Carlo", "importance sampling", "harmonic mean")
_ROWS_IN_A_TASK = 200
_SMOOTHINGS = 0.05 * 2.0 ** np.arange(10)
_PASSAGE, _LOOKED_UP, _TOO_MUCH = 60, 50, 0.5


def check_test_set(rows: ExampleSet, known_tokens: int) -> None:
    if not len(rows):
        raise UserError("The test set is empty.")
    if not known_tokens:
        raise UserError("The test set has no word that the model knows.")


def told_fit(perplexity: float, unigram: float, tokens: int, rows: str) -> list[Message]:
    """Beside the perplexity under word frequencies."""
    found = Message(
        "perplexity {perplexity:,.1f} on {tokens} of {rows}",
        perplexity=perplexity,
        tokens=counted(tokens, "token"),
        rows=rows,
    )
    if perplexity < unigram:
        return [found, Message("{gain:.0%} below unigrams", gain=1 - perplexity / unigram)]
    return [Message("no better than word frequencies"), found]


class HeldOut:
    def __init__(self, model: TopicModel, rows: ExampleSet) -> None:
        all_words = vectors_like(model.rows, rows)
        self._model, self._rows = model, rows
        self._vectors = with_vocabulary(all_words, model.vocabulary)
        self.tokens = int(self._vectors.counts.sum())
        self.unknown = int(all_words.counts.sum()) - self.tokens
        check_test_set(rows, self.tokens)
        self._priors = model.priors(rows)
        self._factors = model.factors(rows)
        self._paths: list[Any] = [(np.array(model.word_weights), slice(None))]
        self._log_priors = np.zeros((len(rows), 1))
        if isinstance(model, TopicTree):  # A row takes one path, on which it is LDA with a topic for each level.
            paths, self._log_priors = model.branches(rows)
            self._factors = np.broadcast_to(1.0, self._priors.shape)
            phi = np.column_stack([model.word_weights, np.full(len(model.vocabulary), 1 / len(model.vocabulary))])
            self._paths = [(np.ascontiguousarray(phi[:, path]), path) for path in paths]

    def unigram_perplexity(self) -> float:
        """Under the word frequencies of the model's own rows, with no topics.

        They are smoothed as suits them best, since many topics would otherwise gain by their smoothing alone.
        """
        totals = self._model.word_topic_counts.sum(axis=1)
        return math.exp(-max(self.per_token(totals + prior) for prior in (self._model.beta, *_SMOOTHINGS)))

    def per_token(self, frequencies: Reals) -> float:
        """The log-likelihood under these frequencies of the model's words."""
        return float(self._vectors.counts @ np.log(frequencies / frequencies.sum())[self._vectors.words] / self.tokens)

    def log_likelihoods(
        self,
        method: str,
        samples: int,
        seed: int,
        share_out: Callable[..., Iterable[list[float]]] = map,
        progress: Progress = lambda share: None,
    ) -> Reals:
        """Of each row's words, given its label if the model has one."""
        from workbench.kernels.particles import row_log_likelihood, sampled_log_likelihoods

        vectors = self._vectors
        count = len(self._rows)

        def on_path(*given: Any) -> float:
            if method == PARTICLES:
                return row_log_likelihood(*given)
            values = sampled_log_likelihoods(*given, method == HARMONIC)  # type: ignore[call-arg]
            sign = -1 if method == HARMONIC else 1  # The harmonic mean is 1 / the mean of 1 / p.
            return float(sign * (np.logaddexp.reduce(sign * values) - math.log(samples)))

        def estimate(first: int) -> list[float]:
            random = np.random.RandomState([seed, first])
            found = []
            for row in range(first, min(first + _ROWS_IN_A_TASK, count)):
                cells = slice(vectors.row_starts[row], vectors.row_starts[row + 1])
                # Runs of one word would mislead the particles.
                words = random.permutation(np.repeat(vectors.words[cells], vectors.counts[cells]))
                state = random.randint(2**64, dtype=np.uint64)
                priors = self._priors[row]
                factors = self._factors[row]
                values = [
                    on_path(words, phi, priors[own].copy(), factors[own].copy(), samples, state)
                    for phi, own in self._paths
                ]
                found.append(np.logaddexp.reduce(values + self._log_priors[row]))
                progress(row / count)
            return found

        return np.concatenate(list(share_out(estimate, range(0, count, _ROWS_IN_A_TASK))))

    def label_log_likelihood(self) -> float | None:
        """Each row's label counts once, on the unit interval, under the topics' curves mixed by their shares."""
        from scipy.special import logsumexp

        model = self._model
        if not (curves := curves_of(model)):
            return None
        shares = model.shares
        if isinstance(model, TopicTree):
            is_parent = np.isin(np.arange(model.topic_count), model.above)
            shares = np.where(is_parent, 0, model.sizes) / model.sizes[0]
        return float(logsumexp(curves.log_densities(curves.points(self._rows)), b=shares, axis=1).sum())


def _overlap(training: ExampleSet, test: ExampleSet) -> float:
    """The share of some test rows whose middle is in the training text, as a paragraph's is in its document."""
    texts = test.strings(test.texts[0].name)
    some = texts[:: len(texts) // _LOOKED_UP + 1]
    learnt = "\n".join(training.strings(training.texts[0].name))
    middles = (text[(len(text) - _PASSAGE) // 2 :][:_PASSAGE] for text in some if len(text) >= _PASSAGE)
    return sum(middle in learnt for middle in middles) / max(len(some), 1)


def provenance(training: ExampleSet, test: ExampleSet) -> Message:
    """Whether the model has seen the test rows. A row is known by its text, and by its id if both sets have ids."""
    with_ids = training.with_role(ID) and test.with_role(ID)

    def identities(examples: ExampleSet) -> list[tuple[str, ...]]:
        names = [examples.texts[0], examples.with_role(ID) if with_ids else None]
        return list(zip(*(examples.strings(one.name) for one in names if one), strict=True))

    seen = set(identities(training))
    repeated = sum(row in seen for row in identities(test))
    if repeated < _TOO_MUCH * len(test) and _overlap(training, test) >= _TOO_MUCH:
        return Message("rows whose text the model has partly learnt from")
    if not repeated:
        return Message("held-out rows")
    if repeated == len(test):
        return Message("training rows")
    return Message("held-out rows and {training_rows}", training_rows=counted(repeated, "training row"))
