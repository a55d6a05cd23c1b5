from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import numpy as np

from operators.factors.kernel_parameters import features_parameter, width_parameter
from operators.shared import references
from operators.shared.names_factors import NamesFactors, factors_parameter
from operators.shared.text_step import NEEDS_WORD_VECTORS
from workbench.charts.chart import Chart
from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.data.stacking import stacked
from workbench.data.tokens import Whole
from workbench.data.word_vectors import with_vocabulary
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.word_counts import count_words
from workbench.linguistics.models.explained_variance import explained_variance
from workbench.linguistics.models.factor_model import NEAREST_LINES, VARIANCE, check_size, with_scores
from workbench.linguistics.models.features import Features, classes_of
from workbench.linguistics.models.kernel_space import KernelSpace
from workbench.linguistics.models.learning import linear_svm
from workbench.linguistics.models.projections import Projection
from workbench.linguistics.models.traces import trace_chart
from workbench.linguistics.models.variety_model import COLLECTION, VarietyModel
from workbench.process import TEXT, Choice, Input, Integer, Output, Real, Revision, Seeded, Text
from workbench.wording import Message, Section, declared

SHARED, SELF_TRAINING, SVD, CAYLEY, QR, HERDING, FOURIER, KMM, TCA, GFK, JDA, GRASSMANN, NYSTROM = METHODS = (
    "shared words",
    "self-training",
    "SVD",
    "Stiefel",
    "Stiefel with QR",
    "herding",
    "herding with random features",
    "Kernel Mean Matching",
    "Transfer Component Analysis",
    "Geodesic Flow Kernel",
    "Joint Distribution Adaptation",
    "Grassmann",
    "Nyström",
)
_DESCENTS, _KERNELS = (CAYLEY, QR, GRASSMANN), (HERDING, FOURIER, KMM, TCA, NYSTROM)
_DISTANCE = Message("Squared distance of the means")
_CHANGES = Message("Share of the target's guessed classes that change")


def united(source: ExampleSet, target: ExampleSet, names: Sequence[str]) -> ExampleSet:
    """Both, with the words of either, counted and weighted over all rows. One side's pruning hides no word."""
    assert source.vectors is not None
    assert target.vectors is not None
    for side, part in ((Message("The source"), source), (Message("The target"), target)):
        if not len(part):
            raise UserError("{side} has no rows. At least two are needed.", side=side)
        if len(part) == 1:
            raise UserError("{side} has one row. At least two are needed.", side=side)
    if source.steps != target.steps:
        raise UserError("The source and the target have gone through different steps inside Process Documents.")
    tag = Attribute(COLLECTION, Kind.NOMINAL)
    rows = stacked(
        [
            part.set_aside([COLLECTION]).with_columns({tag: [name] * len(part)})
            for name, part in zip(names, (source, target), strict=True)
        ]
    )
    words = sorted({*source.vectors.vocabulary, *target.vectors.vocabulary})
    vectors = with_vocabulary(count_words(rows, source.vectors.without_hits), words)
    border = vectors.row_starts[len(source)]
    if not np.intersect1d(vectors.words[:border], vectors.words[border:]).size:
        raise UserError("The source and the target have no word in common. Are they in different languages?")
    return replace(rows, vectors=replace(vectors, weighting=source.vectors.weighting))


@dataclass
class _Found:
    """What a method gives. Only Kernel Mean Matching has `weights` for the rows, and only non-linear ones `scores`."""

    projection: Projection
    loadings: Reals
    trace: Chart | None = None
    weights: Reals | None = None
    scores: Reals | None = None

    @classmethod
    def of(cls, basis: Reals, trace: Chart | None = None, weights: Reals | None = None) -> "_Found":
        return cls(Projection.onto(basis), basis, trace, weights)


def _trace(values: Sequence[float] | Reals, label: Message, unit: Message) -> Chart | None:
    return trace_chart(list(enumerate(values, 1))[:: len(values) // 200 + 1], label, unit) if len(values) else None


class MatchesDistributions(Seeded):
    icon = "variety"
    revisions: ClassVar[tuple[Revision, ...]] = (
        Revision("0.2.0", "Self-training allows for rare classes, and MMD² keeps one kernel before and after."),
    )

    source = Input(ExampleSet, needs=NEEDS_WORD_VECTORS, help="One collection. Its labels, if any, may be used.")
    target = Input(
        ExampleSet, needs=NEEDS_WORD_VECTORS, help="The other collection. Nothing is learnt from its labels."
    )
    number_of_factors = factors_parameter(100)


class DistributionMatching(MatchesDistributions, NamesFactors):
    """Find factors in which two collections look alike, to see what they share and what sets them apart.

    The two vocabularies are aligned by spelling. What is learnt on the projected source carries over to the projected
    target. 'shared words' uses no labels: it scales down the words that are over 12 times as frequent in one
    collection, and then draws the means together. With a source of 2,000 rows, that lowers MMD² a little. A smaller
    one keeps more of the difference, which may be one of classes. A linear SVM or Logistic Regression reads the words
    beside these factors, which alone would lose some of what the words tell.
    Self-training learns the source's labels and refines them on the target, which mostly predicts better. Stiefel and
    herding are the methods of Pölitz (2016, chapter 7); SVD adapts nothing; the others are his competitors. Methods
    that remove all difference do harm where a class is rare in only one collection. With a source of a few hundred
    rows, any method can.
    """

    key = "corpus:distribution_matching"
    title = "Distribution Matching"
    cites = (references.THESIS, references.MMD)
    keywords = "variety linguistics domain adaptation compare corpora transfer stiefel mmd tca kmm gfk jda"

    projected_source = Output(ExampleSet, "source", may=(TEXT,), help="The source's rows with their factors.")
    projected_target = Output(ExampleSet, "target", may=(TEXT,), help="The target's rows with their factors.")
    model = Output(VarietyModel, help="The factors, the adapted words and maps, with the lines of both collections.")
    cost = Output(Chart, help="How the method's cost went, if it has one.")
    mmd = Output(
        ExampleSet,
        help="MMD² between the collections, before and after. All are under one kernel. Plain SVD's is given too.",
    )
    method = Choice(SHARED, METHODS, help="How the factors are found.")
    steps = Integer(1000, at_least=1, when={"method": _DESCENTS}, help="Each step sees 128 rows of each collection.")
    regularisation = Real(
        1.0,
        at_least=0,
        at_most=1000,
        when={"method": [CAYLEY, QR]},
        help="λ: how much keeping the rows' content counts against making the collections alike. The thesis has 5.",
    )
    kernel_width = width_parameter(when={"method": _DESCENTS + _KERNELS})
    random_features = features_parameter(10_000, "More are more exact.", when={"method": [FOURIER]})
    source_name = Text("source", required=True, help="What views and tables call the source.")
    target_name = Text("target", required=True, help="What they call the target.")

    def check(self) -> None:
        if self.source_name == self.target_name:
            raise UserError("The source and the target need different names.")

    def run(self, source: ExampleSet, target: ExampleSet) -> tuple[Result, ...]:
        from workbench.kernels.discrepancy import at_scale, squared_mmd
        from workbench.kernels.factoring import top_singular
        from workbench.kernels.gram import median_distance

        rows = united(source, target, (self.source_name, self.target_name))
        model, weights = self.fit(rows, source)
        matrix = model.matrix
        plain, width = matrix @ top_singular(matrix, model.topic_count)[1], median_distance(matrix)
        spaces = (matrix, None), (at_scale(matrix, model.scores), weights), (at_scale(matrix, plain), None)
        model = replace(model, mmd=tuple(squared_mmd(one, len(source), own, width, self.seed) for one, own in spaces))
        self.context.say(model.describe())
        return (
            *self.projected(model, weights, source, target),
            model,
            model.trace or Chart.of("line", []),
            model.mmd_table(),
        )

    @staticmethod
    def projected(
        model: VarietyModel, weights: Reals | None, source: ExampleSet, target: ExampleSet
    ) -> Iterator[ExampleSet]:
        if weights is not None:
            source = source.set_aside(["weight"]).with_columns(
                {Attribute("weight", Kind.REAL, "weight"): weights[: len(source)]}
            )
        assert model.rows.vectors is not None
        places = np.split(np.arange(len(model.rows)), [len(source)])
        for part, guides, own in zip((source, target), (model.guides, ()), places, strict=True):
            kept = model.rows.vectors.take(own) if model.keeps_words else None
            yield with_scores(part, model.topic_attributes(guides), model.scores[own], kept)

    def fit(self, rows: ExampleSet, source: ExampleSet) -> tuple[VarietyModel, Reals | None]:
        """The model, and the rows' weights if the method gives any."""
        features = Features.of(rows)
        label = source.with_role(LABEL)
        matrix = features.matrix(rows)
        labels = np.full(len(source), -1)
        check_size(matrix, self.number_of_factors)
        if label and self.method in (SELF_TRAINING, JDA) and 1 < len(set(source.strings(label.name)) - {""}) <= 100:
            labels = classes_of(source, label)[1]
            features = features.fitted_on(matrix[: len(source)])
        if self.method == SELF_TRAINING:
            found = self._self_trained(rows, matrix, labels)
        elif self.method in _KERNELS:
            found = self._in_kernel_space(matrix, len(source))
        else:
            found = self._linear(matrix, labels)
        scores = found.projection(matrix) if found.scores is None else found.scores
        model = VarietyModel.of(
            self,
            rows,
            features,
            found.projection,
            found.loadings,
            explained_variance(matrix, scores),
            scores,
            trace=found.trace,
            sources=len(source),
            guides=(label.name,) if label and labels.max() >= 0 else (),
            collections=(self.source_name, self.target_name),
            mmd=(),
            keeps_words=self.method == SHARED,
            about=VARIANCE if found.scores is None else NEAREST_LINES,
        )
        return model, found.weights

    def _self_trained(self, rows: ExampleSet, matrix: Any, labels: Whole) -> _Found:
        """It starts from the learner that would be used without adaptation."""
        from workbench.kernels import adaptation

        first = None
        if labels.max() > 0:
            learnt = linear_svm(rows.take(np.arange(len(labels)))).projection
            first = adaptation.Classifier(learnt.weights, learnt(matrix[len(labels) :]))
        settings = self.number_of_factors, self.seed, self.context.progress
        basis, changes = adaptation.self_training(matrix, labels, first, *settings)
        return _Found.of(basis, _trace(changes, _CHANGES, Message("Round")))

    def _linear(self, matrix: Any, labels: Whole) -> _Found:
        from workbench.kernels import adaptation, factoring, stiefel

        number = self.number_of_factors
        sources = len(labels)
        progress = self.context.progress
        if self.method == JDA:
            basis, changes = adaptation.joint_adaptation(matrix, labels, number, progress)
            return _Found.of(basis, _trace(changes, _CHANGES, Message("Round")))
        if self.method == SHARED:
            basis = adaptation.shared_words(matrix, sources, number)
            basis = adaptation.drawn_together(matrix, sources, basis, self.seed)
            return _Found(Projection.onto(adaptation.beside_words(matrix, basis), matrix[:sources].mean(axis=0)), basis)
        if self.method == GFK:
            halves = (
                factoring.top_singular(factoring.centred(own), (number + 1) // 2)[1]
                for own in (matrix[:sources], matrix[sources:])
            )
            return _Found.of(adaptation.geodesic_flow(*halves)[:, :number])
        basis = factoring.top_singular(matrix, number)[1]
        if self.method == SVD:
            return _Found.of(basis)
        step = {CAYLEY: stiefel.cayley, QR: stiefel.qr, GRASSMANN: stiefel.geodesic}[self.method]
        regularisation = 0.0 if self.method == GRASSMANN else self.regularisation
        settings = self.steps, regularisation, self.kernel_width, self.seed
        basis, trace = stiefel.descend(
            matrix, sources, basis, step, *settings, lambda done, *_: progress(done / self.steps)
        )
        return _Found.of(factoring.principal_axes(matrix, basis), trace_chart(trace, Message("Cost"), Message("Step")))

    def _in_kernel_space(self, matrix: Any, sources: int) -> _Found:
        from workbench.kernels import adaptation, discrepancy, factoring

        number = self.number_of_factors
        everything = np.arange(matrix.shape[0])
        trace = None
        random_features = self.random_features if self.method == FOURIER else 0
        advice = Message("Choose the method '{method}', or a linear one.", method=declared(Section.CHOICE, FOURIER))
        space = KernelSpace(matrix, self.kernel_width, random_features, self.seed, advice)
        if self.method == KMM:
            of_source, costs = discrepancy.mean_matching_weights(space.gram, sources)
            weights = np.r_[of_source, np.ones(len(everything) - sources)]
            basis = factoring.top_singular((matrix * np.sqrt(weights)[:, None]).tocsr(), number)[1]
            return _Found.of(basis, _trace(costs, _DISTANCE, Message("Step")), weights)
        if self.method == TCA:
            weights = adaptation.transfer_components(space.gram, sources, number)
        elif self.method == NYSTROM:
            weights = space.gram.components(
                number, discrepancy.sampled(everything, max(len(everything) // 4, 2 * number), self.seed)
            )
        else:
            order, distances = discrepancy.herd(space.gram, sources)
            weights = space.gram.components(number, np.r_[order[: distances.argmin() + 1], everything[sources:]])
            trace = _trace(distances, _DISTANCE, Message("Source rows chosen"))
        projection, scores, loadings = space.factors(weights)
        return _Found(projection, loadings, trace, scores=scores)
