"""What all operators that fit a topic model share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import numpy as np

from operators.shared.text_step import NEEDS_WORD_VECTORS
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.kernels.aliases import Progress
from workbench.kernels.curves import FAMILIES
from workbench.kernels.priors import Fit
from workbench.linguistics.models.document_counts import MOST_TOPICS, DocumentCounts
from workbench.linguistics.models.label_curves import NONE, CurveFitting, curves_of
from workbench.linguistics.models.model import settings_of
from workbench.linguistics.models.stability import stability
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.trials import Trial
from workbench.process import TEXT, AttributeName, Choice, Input, Integer, Output, Pairs, Real, Revision, Seeded
from workbench.wording import Message, counted, joined

_AUTHORS_FOR_A_PEAK = 10


def topics_parameter() -> Integer:
    return Integer(10, at_least=1, at_most=MOST_TOPICS, help="How many topics, or senses, to look for.")


def sweeps_parameter() -> Integer:
    return Integer(1000, at_least=1, help="How often the topic of every token is drawn anew.")


def alpha_parameter() -> Real:
    help = "The prior of each topic in a row, not their sum. The smaller it is, the fewer topics a row has."
    return Real(0.1, at_least=1e-6, at_most=1e4, help=help)


def beta_parameter(default: float = 0.1) -> Real:
    help = "The prior of each word in a topic. The smaller, the fewer words a topic has."
    return Real(default, at_least=1e-6, at_most=1e4, help=help)


def curve_parameters(help: str) -> tuple[Choice, Real]:
    """`label_distribution` and `label_weight`."""
    curves = "Give each topic a curve over the label, or else the date. gompertz is an attention curve, which rises "
    curves += "quickly and fades slowly; beta is Topics over Time; uniform changes no topic."
    weight = Real(0.0, at_least=0, at_most=10, when={"label_distribution": list(FAMILIES)[1:]}, help=help)
    return Choice(NONE, (NONE, *FAMILIES), help=curves), weight


class FitsTopics(Seeded):
    icon = "topics"
    revisions: ClassVar[tuple[Revision, ...]] = (
        Revision("0.2.0", "A row's topics are the mean of the late sweeps, and curves are weighted on held-out rows."),
    )

    example_set = Input(ExampleSet, needs=NEEDS_WORD_VECTORS, help="Rows with word vectors, from Process Documents.")
    model = Output(TopicModel, help="The topics with their words and lines. Wire it to a result to explore them.")
    topic_words = Output(ExampleSet, help="Each word's probability in each topic.")
    document_topics = Output(
        ExampleSet, may=(TEXT,), help="Each row with its share of each topic. A row without words has none."
    )
    word_counts = Output(ExampleSet, help="How many tokens of each word belong to each topic.")
    topic_counts = Output(ExampleSet, help="Each topic's tokens, share, priors and top words.")

    further_seeds = Integer(
        0, at_least=0, at_most=100, help="Fit it so many more times, to show in the Explorer which topics come back."
    )
    group = AttributeName("", expert=True, help="Rows with the same value here are pooled into one document.")
    topic_names = Pairs(
        columns=("topic", "name"),
        expert=True,
        cosmetic=True,
        help="Names given in the Topic Explorer. Each holds only for the topic with that number and top words.",
    )

    def run(self, example_set: ExampleSet) -> tuple[Result, ...]:
        return self.results(DocumentCounts.of(example_set, self.settings["number_of_topics"], self.group), self.fit)

    def fit(self, documents: DocumentCounts, seed: int, progress: Progress) -> TopicModel:
        raise NotImplementedError

    def results(
        self, documents: DocumentCounts, fit: Callable[[DocumentCounts, int, Progress], TopicModel]
    ) -> tuple[Result, ...]:
        done = np.zeros(1 + self.further_seeds)
        self.curve_weight, is_forced = self._curve_weight(documents)

        def fit_one(number: int) -> TopicModel:
            def progress(share: float) -> None:
                done[number] = share
                self.context.progress(float(done.mean()))

            return fit(documents, self.seed + number, progress)

        def is_like_noise(topics: int) -> bool:
            return topics > 1 and self._is_like_noise(documents, topics, lambda: self.context.progress(done.mean()))

        # If the number of topics is known, their trial runs beside the fits.
        wanted = self.settings.get("number_of_topics", 0)
        tasks: list[Callable[[], Any]] = [partial(fit_one, number) for number in range(len(done))]
        tasks.append(partial(is_like_noise, wanted))
        model, *others, is_noise = self.context.map(lambda task: task(), tasks)
        if is_noise if wanted else is_like_noise(model.topic_count):
            model = replace(model, is_like_noise=True)
        guides = tuple(name for one in model.influences for name in one.reads())
        if (curves := curves_of(model)) and not (curves.weight and curves.family != "uniform"):
            guides = ()
        if is_forced:
            model = replace(model, forced_by=guides)
        model = replace(model, guides=guides, stability=stability(model, others) if others else None)
        tokens = counted(int(documents.vectors.counts.sum()), "token")
        size = Message("{topics} in {tokens}", topics=model.counted_topics(), tokens=tokens)
        facts = [model.caution, size, *self.remarks(model)]
        if model.topic_count > len(model.vocabulary):
            words = counted(len(model.vocabulary), "word")
            facts.append(Message("more topics than the {words}, so some repeat or are empty", words=words))
        if empty := int((model.main_topics < 0).sum()):
            facts.append(Message("{rows} without words", rows=counted(empty, "row")))
        self.context.say(joined("; ", facts))
        return self.outputs_of(model)

    def _is_like_noise(self, documents: DocumentCounts, topics: int, report: Callable[[], None]) -> bool:
        if (trial := self.trial(documents, topics, short=True)) and trial.is_clear(report):
            return False
        return bool((trial := self.trial(documents, topics)) and trial.is_like_noise(report))

    def trial(self, documents: DocumentCounts, topics: int, short: bool = False) -> Trial | None:
        """With LDA, which stands in for its relatives."""
        alpha, beta = (self.settings.get(name, 0.1) for name in ("alpha", "beta"))
        make = Trial.short if short else Trial.of
        return make(documents, topics, min(alpha, 1.0), beta, self.seed, self.context)

    def _curve_weight(self, documents: DocumentCounts) -> tuple[float, bool]:
        """And whether it was set by hand where the words show no trend."""
        family, given = self.settings.get("label_distribution", NONE), float(self.settings.get("label_weight", 0))
        if family in (NONE, "uniform"):
            return given, False
        curves = documents.curve_fitting(family, 0).curves
        trial = self.trial(documents, self.settings.get("number_of_topics", 10))

        def fitting(part: DocumentCounts, weight: float) -> CurveFitting:
            return CurveFitting(replace(curves, weight=weight), part.means(curves.points(part.rows)))

        if not trial or np.isnan(curves.points(trial.training.rows)).all():
            return given, False
        return (given, not trial.shows_a_trend(curves, self.group)) if given else (trial.weight_of(fitting), False)

    def remarks(self, model: TopicModel) -> list[Message]:
        remarks = []
        if model.stability is not None:
            remarks.append(Message("stability {share:.0%} beyond chance", share=model.stability.mean()))
        if curves := curves_of(model):
            if curves.weight or curves.family == "uniform":
                remark = Message(
                    "curves over '{name}' with weight {weight:.2g}", name=curves.attribute, weight=curves.weight
                )
            else:
                remark = Message("'{name}' does not help to predict, so it has shaped no topic", name=curves.attribute)
            remarks.append(remark)
            if model.forced_by:
                remarks.append(Message("without that weight no topic has a trend, so it may have made them all"))
            if curves.family != "uniform" and 0 < (authors := curves.authors_in_turn(model.rows)) < _AUTHORS_FOR_A_PEAK:
                remarks.append(Message("only {count} authors follow each other, too few to show a peak", count=authors))
            if lacking := int(np.isnan(curves.points(model.rows)).sum()):
                remarks.append(Message("{rows} without it", rows=counted(lacking, "row")))
        return remarks

    @property
    def threads(self) -> int:
        """For one fit. Several fits share the threads out among themselves."""
        return max(self.context.threads // (1 + self.further_seeds), 1)

    def model_of(self, documents: DocumentCounts, fit: Fit, seed: int, trace: Chart, **more: Any) -> TopicModel:
        return documents.model(fit, settings_of(self, seed), trace, **more)

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        counts = model.word_table(model.word_topic_counts)
        return model, model.topic_words(), model.document_topics(), counts, model.overview()

    def decorate(self, results: dict[str, Result]) -> dict[str, Result]:
        model = results["model"]
        assert isinstance(model, TopicModel)
        named = model.named(dict(self.topic_names))
        return dict(zip(results, self.outputs_of(named), strict=True)) if any(named.topic_names) else {}
