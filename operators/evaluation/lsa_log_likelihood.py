import math

import numpy as np

from operators.shared import references
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens, places_in
from workbench.kernels.aliases import Reals
from workbench.kernels.unit_rows import unit_rows
from workbench.linguistics.corpus.preparing import tokens_of, treated_like
from workbench.linguistics.corpus.word_counts import frequencies, hit_tokens
from workbench.linguistics.models.factor_model import FactorModel
from workbench.linguistics.models.features import numbers_of
from workbench.linguistics.models.guiding_labels import guide_of, label_matrix
from workbench.linguistics.models.held_out import check_test_set, provenance, told_fit
from workbench.process import TEXT, AttributeName, Boolean, Input, Operator, Output, Real
from workbench.wording import joined

_TOKENS_AT_ONCE = 2000


class LsaLogLikelihood(Operator):
    """Measure how well a factor model predicts rows that it has not seen, on the scale of LDA Log-likelihood.

    Each word is predicted from its cosine, among the factors, with the sum of the words before it in its row. Tokens of
    words that the model does not know are left out and counted. With a label, `joint_log_likelihood` adds how well a
    regression on the factors predicts it, a date or number being taken on the unit interval.
    """

    key = "corpus:lsa_log_likelihood"
    title = "LSA Log-likelihood"
    cites = (references.LSA_LIKELIHOOD,)
    icon = "likelihood"
    keywords = "evaluate perplexity held out factor"

    model = Input(FactorModel, help="The model to test.")
    test_set = Input(ExampleSet, needs=TEXT, help="Held-out rows. Plain text goes through the model's own steps.")
    example_set = Output(ExampleSet, help="One row, with the perplexity of word frequencies alone beside it.")
    gamma = Real(2.5, at_least=0, at_most=15, help="The power of the cosines. Higher trusts them more.")
    use_word_frequencies = Boolean(
        True, help="Weight each word by its frequency too. The thesis does not, which predicts far worse."
    )
    with_label = Boolean(False, help="Also give the joint likelihood of words and label.")
    attribute = AttributeName("", when={"with_label": [True]}, help="If not the label, or else the date.")

    def run(self, model: FactorModel, test_set: ExampleSet) -> ExampleSet:
        vectors = model.rows.vectors
        rows = treated_like(model.rows, test_set)
        assert vectors is not None
        tokens = tokens_of(rows)
        totals = frequencies(vectors)
        tokens = tokens.keep(~hit_tokens(rows)) if vectors.without_hits and rows.is_concordance else tokens
        seen = np.flatnonzero(totals)
        vocabulary = [model.vocabulary[word] for word in seen]
        known = tokens.keep(places_in(vocabulary, tokens.vocabulary)[tokens.words] >= 0)
        check_test_set(rows, len(known))
        words = places_in(vocabulary, known.vocabulary)[known.words]
        shares = totals[seen] / totals.sum()
        total = self._of_words(model.word_weights[seen], known, words, shares)
        found: dict[str, object] = {"log_likelihood": total}
        if self.with_label:
            found["joint_log_likelihood"] = total + self._of_labels(model, test_set)
        found |= {"tokens": len(known), "unknown_tokens": len(tokens) - len(known)}
        perplexity, unigram = math.exp(-total / len(known)), math.exp(-np.log(shares[words]).mean())
        found |= {"perplexity": perplexity, "unigram_perplexity": unigram}
        found["measured_on"] = measured_on = provenance(model.rows, test_set)
        found["gain_over_unigram"] = 1 - perplexity / unigram
        self.context.say(joined("; ", told_fit(perplexity, unigram, len(known), measured_on)))
        return ExampleSet.of_rows([found])

    def _of_words(self, loadings: Reals, tokens: Tokens, words: np.ndarray, shares: Reals) -> float:
        from workbench.kernels.cosine_odds import CosineOdds

        directions = unit_rows(loadings, 1e-12).astype(np.float32)
        base = shares if self.use_word_frequencies else np.ones(len(shares))
        odds, step = CosineOdds(directions, base, self.gamma), _TOKENS_AT_ONCE
        rows = tokens.rows()
        total = 0.0
        carried = np.zeros(loadings.shape[1])  # The history of a row that began in the stretch before.
        for at in range(0, len(words), step):
            own = words[at : at + step]
            sums = np.cumsum(np.vstack([carried, directions[own]]), axis=0)
            firsts = tokens.row_starts[rows[at : at + step]] - at
            histories = sums[:-1] - np.where(firsts[:, None] >= 0, sums[np.maximum(firsts, 0)], 0)
            total += np.log(odds.predictions(histories, own)).sum()
            carried = histories[-1] + directions[own[-1]]
            self.context.progress(at / len(words))
        return float(total)

    def _of_labels(self, model: FactorModel, test: ExampleSet) -> float:
        from scipy.stats import norm
        from sklearn import linear_model, model_selection, pipeline, preprocessing

        name = guide_of(model.rows, self.attribute or (model.predictor.label if model.predictor else "")).name
        labels, classes = label_matrix(model.rows, model.rows.attribute(name))
        known = ~np.isnan(labels[:, 0])
        scores = model.projection(model.features.matrix(test))
        if classes:
            places = places_in(classes, test.strings(test.attribute(name).name))
            learner = pipeline.make_pipeline(
                preprocessing.StandardScaler(), linear_model.LogisticRegression(max_iter=2000)
            )
            logs = learner.fit(model.scores[known], labels[known].argmax(axis=1)).predict_log_proba(scores)
            return float(logs[np.flatnonzero(places >= 0), places[places >= 0]].sum())
        low = np.nanmin(labels)
        span = np.ptp(labels[known])
        learner = linear_model.LinearRegression()
        goals = (labels[known, 0] - low) / span
        folds = min(5, int(known.sum()))
        errors = goals - model_selection.cross_val_predict(
            learner, model.scores[known], goals, cv=model_selection.KFold(folds, shuffle=True, random_state=0)
        )
        guesses = learner.fit(model.scores[known], goals).predict(scores)
        return float(np.nansum(norm.logpdf((numbers_of(test, name) - low) / span, guesses, max(errors.std(), 1e-3))))
