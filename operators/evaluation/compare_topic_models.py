import math
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
import regex

from operators.evaluation.coherence import Coherence
from operators.shared import references
from operators.shared.fits_topics import FitsTopics, alpha_parameter, beta_parameter, sweeps_parameter
from operators.shared.holds_out import HoldsOut
from operators.shared.text_step import NEEDS_WORD_VECTORS
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.word_counts import without_repeats
from workbench.linguistics.models.document_counts import MOST_TOPICS, DocumentCounts
from workbench.linguistics.models.held_out import PARTICLES, HeldOut
from workbench.linguistics.models.model import settings_of
from workbench.linguistics.models.sampling import sample
from workbench.linguistics.models.stability import stability
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.trials import least_gain, smoothed
from workbench.process import Choice, Input, Integer, Output, Real, Revision, Text
from workbench.wording import Message, Section, declared, joined

_MEASURES = {"likelihood": Message("log-likelihood per token"), "coherence": "NPMI", "stability": Message("stability")}
_ALL = "all three"
_FINAL = -1


def _numbers(text: str) -> list[int]:
    parts = regex.split(r"[\s,;]+", text.strip(" ,;"))
    if not all(part.isdecimal() and 1 <= int(part[:9]) <= MOST_TOPICS for part in parts) or len(parts) > 100:
        raise UserError("Give up to 100 numbers from 1 to {most_topics:,}, as in 5, 10, 20.", most_topics=MOST_TOPICS)
    return sorted({1, *map(int, parts)})


class CompareTopicModels(HoldsOut):
    """Try LDA with several numbers of topics and several seeds, and get the best model.

    Three things are measured: how well held-out rows are predicted, how coherent the top words are, and how much of
    the topics recurs with other seeds, beyond chance. One topic, which is the mere word frequencies, is always tried,
    and wins unless another number predicts better, if need be with its topics smoothed towards those frequencies.
    Among those that do, the first measure favours many topics and the last few, so by default each is scaled from its
    worst to its best, and the highest mean wins. No number is the true one: look at the chart. The model that comes
    out is fitted on all rows.
    """

    key = "corpus:compare_topic_models"
    title = "Compare Topic Models"
    cites = (references.LDA, references.GIBBS, references.COHERENCE)
    icon = "compare"
    keywords = "choose number of topics model selection sweep stability evaluate"
    revisions = (*HoldsOut.revisions, Revision("0.2.0", "One topic is tried too, and stability goes beyond chance."))

    example_set = Input(ExampleSet, needs=NEEDS_WORD_VECTORS, help="Rows with word vectors, from Process Documents.")
    model = Output(TopicModel, help="The best model.")
    chart = Output(Chart, help="The three measures, over the number of topics.")
    comparison = Output(ExampleSet, help="For each number of topics, the mean of each measure and its deviation.")
    numbers_of_topics = Text(
        "4, 6, 8, 12, 16", preset="2, 3, 4, 6, 8, 12, 16", required=True, validate=_numbers, help="The numbers to try."
    )
    seeds = Integer(3, at_least=2, at_most=100, help="Fits for each number.")
    choose_by = Choice(_ALL, (_ALL, *_MEASURES), help="What makes a model the best. *all three* is their mean.")
    iterations = replace(sweeps_parameter(), default=500)
    alpha = alpha_parameter()
    beta = beta_parameter()
    held_out = Real(0.2, at_least=0.01, at_most=0.9, expert=True, help="The share of the rows that is held out.")
    topic_names = FitsTopics.topic_names

    def run(self, example_set: ExampleSet) -> tuple[TopicModel, Chart, ExampleSet]:
        numbers = _numbers(self.numbers_of_topics)
        whole = DocumentCounts.of(example_set, numbers[-1])
        parts = self.deal(example_set, [1 - self.held_out, self.held_out])
        once = without_repeats(example_set)
        training, test = (once.take(np.flatnonzero(parts == part)) for part in (0, 1))
        documents = DocumentCounts.of(training, numbers[-1])
        # A task is a place in `numbers`, or _FINAL for the fits on all rows, and the number of a seed.
        self._done = dict.fromkeys(product([_FINAL, *range(len(numbers))], range(self.seeds)), 0.0)

        def trial(task: tuple[int, int]) -> tuple[TopicModel, float, float]:
            model = self._fit(documents, numbers[task[0]], task)
            coherence = float(np.mean(Coherence().run(model, None).values("coherence")))
            return model, self._likelihood(model, test), coherence

        trials = self.context.spread(trial, product(range(len(numbers)), range(self.seeds)))
        models = [[one[0] for one in trials[first : first + self.seeds]] for first in range(0, len(trials), self.seeds)]
        stable = [_stability(group, seed).mean() for group in models for seed in range(self.seeds)]
        scores = np.column_stack([[one[1:] for one in trials], stable]).reshape(len(numbers), self.seeds, 3)
        means = scores.mean(axis=1)
        deviations = scores.std(axis=1, ddof=1)
        of_seeds = self._merits(scores, HeldOut(models[0][0], test).tokens)
        merit = of_seeds.mean(axis=1)
        best = int(np.nanargmax(merit))

        final = self.context.map(lambda seed: self._fit(whole, numbers[best], (_FINAL, seed)), range(self.seeds))
        steadiest = max(range(self.seeds), key=lambda seed: _stability(final, seed).mean())
        model = replace(final[steadiest], stability=_stability(final, steadiest))
        rows, marks = [], []
        for place, number in enumerate(numbers):
            row: dict[str, Any] = {"topics": number, "chosen": "yes" if place == best else "no", "score": merit[place]}
            for name, mean, deviation in zip(_MEASURES.values(), means[place], deviations[place], strict=True):
                row |= {str(name): mean, f"± {name}": deviation}
                marks.append(
                    {
                        "panel": name,
                        "x": float(number),
                        "value": mean,
                        "low": mean - deviation,
                        "high": mean + deviation,
                    }
                )
            rows.append(row | {"perplexity": math.exp(-means[place, 0])})
        self.context.say(joined("; ", [self._verdict(numbers, means, merit), _remark_on_ties(numbers, of_seeds)]))
        note = Message("Higher is better. Means of {seeds} seeds, with their standard deviation.", seeds=self.seeds)
        return model, Chart.of("line", marks, x_label=Message("Number of topics"), note=note), ExampleSet.of_rows(rows)

    def _verdict(self, numbers: list[int], means: Reals, merit: Reals) -> Message:
        best = int(np.nanargmax(merit))
        if not best:
            return Message("1 topic is best: none of the other numbers predicts better than word frequencies")
        if self.choose_by == _ALL:
            places = np.where(np.isnan(merit)[:, None], -np.inf, means).argmax(axis=0)
            verdict = Message(
                "{topics} topics are best by the mean of three measures "
                "(likelihood alone: {likelihood}, coherence: {coherence}, stability: {stability})",
                topics=numbers[best],
                **{name: numbers[place] for name, place in zip(_MEASURES, places, strict=True)},
            )
        else:
            criterion = declared(Section.CHOICE, self.choose_by)
            verdict = Message("{topics} topics are best by {criterion}", topics=numbers[best], criterion=criterion)
        facts = [verdict]
        if len(numbers) > 2 and best == len(numbers) - 1:
            facts.append(Message("try more too"))
        elif len(numbers) > 2 and best == 1 and numbers[best] > 2:
            facts.append(Message("try fewer too"))
        return joined("; ", facts)

    def _likelihood(self, model: TopicModel, test: ExampleSet) -> float:
        """Per token. Like the word frequencies, topics are smoothed if that suits them."""
        if model.topic_count == 1:
            return -math.log(HeldOut(model, test).unigram_perplexity())
        both = HeldOut(model, test), HeldOut(smoothed(model), test)
        return max(math.fsum(own.log_likelihoods(PARTICLES, 50, self.seed)) / own.tokens for own in both)

    def _merits(self, scores: Reals, tokens: int) -> Reals:
        """For each number and seed, with means from 0 to 1. NaN for the numbers that are out of the question."""
        means = scores.mean(axis=1)
        predicts = means[:, 0] - means[0, 0] >= least_gain(tokens)
        merits = np.full(scores.shape[:2], np.nan)
        if not predicts.any():
            merits[0] = 1
            return merits
        scaled = (scores[predicts] - means[predicts].min(axis=0)) / np.maximum(np.ptp(means[predicts], axis=0), 1e-12)
        chosen = slice(None) if self.choose_by == _ALL else [list(_MEASURES).index(self.choose_by)]
        merits[predicts] = scaled[..., chosen].mean(axis=2)
        return merits

    def _fit(self, documents: DocumentCounts, topics: int, task: tuple[int, int]) -> TopicModel:
        from workbench.kernels.gibbs import Chain

        def progress(share: float) -> None:
            self._done[task] = share
            self.context.progress(sum(self._done.values()) / len(self._done))

        seed = self.seed + task[1]
        chain = Chain(documents.counts(), topics, self.alpha, self.beta, seed)
        trace = sample(chain, self.iterations, 1, progress)
        settings = settings_of(self, seed) | {"number_of_topics": topics}
        return documents.model(chain, settings, trace)

    def decorate(self, results: dict[str, Result]) -> dict[str, Result]:
        model = results["model"]
        assert isinstance(model, TopicModel)
        return {"model": model.named(dict(self.topic_names))} if self.topic_names else {}


def _remark_on_ties(numbers: list[int], merits: Reals) -> str:
    """Those whose mean merit lies within two standard errors of the best, by how much the seeds differ."""
    places = np.flatnonzero(~np.isnan(merits[:, 0]))
    means = merits[places].mean(axis=1)
    margin = 2 * np.sqrt(2 * merits[places].var(axis=1, ddof=1).mean() / merits.shape[1])
    ties = [str(numbers[place]) for place in places[means >= means.max() - margin] if place != places[means.argmax()]]
    return Message("with other seeds {numbers} may be best", numbers=joined(", ", ties)) if ties else ""


def _stability(models: list[TopicModel], chosen: int) -> Reals:
    """Of the chosen model's topics, among the other models."""
    return stability(models[chosen], models[:chosen] + models[chosen + 1 :])
