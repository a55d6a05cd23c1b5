"""What all operators that fit a topic model share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from operators.kernels.curves import FAMILIES
from operators.kernels.priors import Fit
from operators.text.counting import frequencies
from operators.text.steps import NEEDS_WORD_VECTORS
from operators.topics.labels import NONE, CurveFitting, LabelCurves, automatic_weight
from operators.topics.stability import stability
from workbench import memory
from workbench.data.charts import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.models import Reals
from workbench.data.result_types import Result
from workbench.data.tokens import Labels, Whole
from workbench.data.topic_model import TopicModel
from workbench.data.word_vectors import WordVectors, with_vocabulary
from workbench.errors import UserError
from workbench.process import TEXT, AttributeName, Choice, Input, Integer, Output, Pairs, Real, Seeded
from workbench.wording import counted

Progress = Callable[[float], None]
TRACE_POINTS = 25
MOST_TOPICS = 5000
MOST_CELLS = 1_000_000_000
"""Topics times (rows + words)."""
MOST_OF_ONE_WORD = 2**24
"""The samplers count in float32, which holds whole numbers exactly up to here."""
_BYTES_A_TOKEN, _BYTES_A_CELL = 50, 40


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


def label_parameters(help: str) -> tuple[Choice, Real]:
    """`label_distribution` and `label_weight`."""
    curves = "Give each topic a curve over the label, or else the date. gompertz is an attention curve, which rises "
    curves += "quickly and fades slowly; beta is Topics over Time; uniform changes no topic."
    weight = Real(0.0, at_least=0, at_most=10, when={"label_distribution": list(FAMILIES)[1:]}, help=help)
    return Choice(NONE, (NONE, *FAMILIES), help=curves), weight


class Refitted(Protocol):
    """What makes a variant of LDA: it replaces priors or factors, from the counts so far."""

    def refit(self, fit: Fit, last: bool = False) -> None: ...


@dataclass(frozen=True, eq=False)
class Corpus:
    """What is fitted: the counts of documents, each of which is a row or a group of rows."""

    rows: ExampleSet
    vectors: WordVectors
    documents: Whole
    """Each row's document."""

    @classmethod
    def of(cls, rows: ExampleSet, topics: int, group: str = "") -> "Corpus":
        names = rows.strings(rows.attribute(group).name) if group else [""] * len(rows)
        documents = Labels.of(name or f"\0{row}" for row, name in enumerate(names)).ids.astype(np.int64)
        return cls(rows, _counts(rows, topics), documents)

    def summed(self, by_row: Any) -> Any:
        import scipy.sparse

        rows = len(self.documents)
        members = scipy.sparse.csr_array((np.ones(rows, np.int32), (self.documents, np.arange(rows))))
        return by_row if members.shape[0] == rows else members @ by_row

    def counts(self) -> Any:
        counts = self.summed(self.vectors.matrix())
        return counts if counts.has_sorted_indices else counts.sorted_indices()

    def means(self, values: Reals) -> Reals:
        """For each document, of its rows' values that are not NaN."""
        known = self.summed(1.0 * ~np.isnan(values))
        return np.asarray(self.summed(np.nan_to_num(values)) / np.where(known > 0, known, np.nan))

    def for_rows(self, by_document: Any) -> Any:
        """Each row has its document's counts, unless it has no words."""
        return by_document[self.documents] * (np.diff(self.vectors.row_starts) > 0)[:, None]

    def curve_fitting(self, family: str, weight: float) -> CurveFitting:
        curves = LabelCurves.unfitted(self.rows, family, weight or automatic_weight(self.counts().sum(axis=1)))
        return CurveFitting(curves, self.means(curves.points(self.rows)))


def _counts(examples: ExampleSet, topics: int) -> WordVectors:
    """The counts of the words that occur in these rows. A model knows nothing of any other."""
    vectors = examples.vectors
    assert vectors is not None
    totals = frequencies(vectors)
    if not totals.any():
        cause = "No row has any word." if len(examples) else "There are no rows: perhaps the query found no hits."
        raise UserError(f"There is nothing to find topics in. {cause}")
    if topics * (len(examples) + len(totals)) > MOST_CELLS:
        size = f"{topics:,} topics for {len(examples):,} rows and {len(totals):,} words"
        raise UserError(f"{size} do not fit into memory. Use fewer topics, or sample or prune.")
    size = _BYTES_A_TOKEN * totals.sum() + _BYTES_A_CELL * topics * (len(examples) + len(totals))
    memory.require(
        size, f"{counted(topics, 'topic')} for {totals.sum():,} tokens", "Use fewer topics, or sample or prune."
    )
    if totals.max() > MOST_OF_ONE_WORD:
        word = vectors.vocabulary[totals.argmax()]
        raise UserError(f"'{word}' occurs more than {MOST_OF_ONE_WORD:,} times. Filter stop words, or prune.")
    return (
        vectors if totals.all() else with_vocabulary(vectors, [vectors.vocabulary[w] for w in np.flatnonzero(totals)])
    )


def is_traced(done: int, rounds: int) -> bool:
    return done == rounds or done % max(rounds // TRACE_POINTS, 1) == 0


def trace_chart(
    points: Sequence[tuple[float, float]], label: str = "Log-likelihood per token", unit: str = "Iteration"
) -> Chart:
    return Chart.of("line", [{"x": float(x), "value": value} for x, value in points], x_label=unit, value_label=label)


def sample(
    chain: Any,
    sweeps: int,
    threads: int,
    progress: Progress,
    parts: Sequence[Refitted] = (),
    every: int = 10,
    learn: bool = False,
) -> Chart:
    """Run a chain with the parts of its variant, which join in once the topics have taken shape. Gives its trace."""
    points = []

    def after_sweep(done: int) -> None:
        if done == sweeps or (done % every == 0 and done >= min(50, sweeps // 4)):
            for part in parts:
                part.refit(chain, done == sweeps)
        if is_traced(done, sweeps):
            points.append((done, chain.log_likelihood()))
        progress(done / sweeps)

    chain.run(sweeps, threads, learn, after_sweep)
    return trace_chart(points)


class FitsTopics(Seeded):
    icon = "topics"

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
        return self.results(Corpus.of(example_set, self.settings["number_of_topics"], self.group), self.fit)

    def fit(self, corpus: Corpus, seed: int, progress: Progress) -> TopicModel:
        raise NotImplementedError

    def results(self, corpus: Corpus, fit: Callable[[Corpus, int, Progress], TopicModel]) -> tuple[Result, ...]:
        done = np.zeros(1 + self.further_seeds)

        def fit_one(number: int) -> TopicModel:
            def progress(share: float) -> None:
                done[number] = share
                self.context.progress(float(done.mean()))

            return fit(corpus, self.seed + number, progress)

        model, *others = self.context.map(fit_one, range(len(done)))
        guides = tuple(name for one in model.influences for name in one.reads())
        model = replace(model, guides=guides, stability=stability(model, others) if others else None)
        facts = [f"{counted(model.topic_count, 'topic')} in {counted(int(corpus.vectors.counts.sum()), 'token')}"]
        facts += self.remarks(model)
        if model.topic_count > len(model.vocabulary):
            facts.append(f"more topics than the {counted(len(model.vocabulary), 'word')}, so some repeat or are empty")
        if empty := int((model.main_topics < 0).sum()):
            facts.append(f"{counted(empty, 'row')} without words")
        self.context.say("; ".join(facts))
        return self.outputs_of(model)

    def remarks(self, model: TopicModel) -> list[str]:
        remarks = [] if model.stability is None else [f"stability {model.stability.mean():.0%}"]
        if curves := curves_of(model):
            remarks.append(f"curves over '{curves.attribute}' with weight {curves.weight:.2g}")
            if lacking := int(np.isnan(curves.points(model.rows)).sum()):
                remarks.append(f"{counted(lacking, 'row')} without it")
        return remarks

    @property
    def threads(self) -> int:
        """For one fit. Several fits share the threads out among themselves."""
        return max(self.context.threads // (1 + self.further_seeds), 1)

    def described(self, seed: int) -> dict[str, Any]:
        return self.settings | {"operator": self.key, "seed": seed, "topic_names": None}

    def model_of(self, corpus: Corpus, fit: Fit, seed: int, trace: Chart, **more: Any) -> TopicModel:
        alpha = fit.alpha[fit.alpha_classes].mean(axis=0) if fit.alpha.ndim > 1 else fit.alpha
        counts = fit.word_topic_counts, corpus.for_rows(fit.row_topic_counts)
        about = corpus.vectors.vocabulary, corpus.rows, self.described(seed)
        return TopicModel(
            *about,
            *counts,
            alpha,
            fit.beta,
            word_priors=fit.word_priors,
            assignments=fit.assignments,
            trace=trace,
            **more,
        )

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        counts = model.word_table(model.word_topic_counts)
        return model, model.topic_words(), model.document_topics(), counts, model.overview()

    def decorate(self, results: dict[str, Result]) -> dict[str, Result]:
        model = results["model"]
        assert isinstance(model, TopicModel)
        named = model.named(dict(self.topic_names))
        return dict(zip(results, self.outputs_of(named), strict=True)) if any(named.topic_names) else {}


def curves_of(model: TopicModel) -> LabelCurves | None:
    return next((one for one in model.influences if isinstance(one, LabelCurves)), None)


def curve_table(model: TopicModel) -> ExampleSet:
    curves = curves_of(model)
    return ExampleSet.of(model.topic_column() | (curves.table() if curves else {}))
