"""What all operators that fit a factor model share."""

from collections.abc import Iterator
from typing import Any, ClassVar

from operators.shared.names_factors import NamesFactors, factors_parameter
from operators.shared.text_step import NEEDS_WORD_VECTORS
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.kernels.aliases import Reals
from workbench.linguistics.models.explained_variance import residual_curve
from workbench.linguistics.models.factor_model import FactorModel, check_size
from workbench.linguistics.models.features import Features
from workbench.linguistics.models.guiding_labels import remark_on_guides
from workbench.linguistics.models.halves_trial import has_no_factors
from workbench.linguistics.models.projections import Projection
from workbench.process import TEXT, AttributeName, Input, Output
from workbench.wording import Message, counted, joined


def attribute_parameter(**more: Any) -> AttributeName:
    return AttributeName("", help="What the factors should tell, if not the label, or else the date.", **more)


class FitsFactors(NamesFactors):
    icon = "factors"
    is_tried: ClassVar[bool] = True
    """Against chance, by the words alone."""

    example_set = Input(ExampleSet, needs=NEEDS_WORD_VECTORS, help="Rows with word vectors, from Process Documents.")
    model = Output(FactorModel, help="The factors with their words and lines. Wire it to a result to explore them.")
    factor_words = Output(ExampleSet, help="Each word's weight in each factor.")
    document_factors = Output(ExampleSet, may=(TEXT,), help="Each row with its score on each factor.")
    factors = Output(ExampleSet, help="Each factor's share and top words.")
    number_of_factors = factors_parameter()

    def run(self, example_set: ExampleSet, **further: Any) -> tuple[Result, ...]:
        features = Features.of(example_set)
        matrix = features.matrix(example_set)
        check_size(matrix, self.number_of_factors)
        model = self.fit(example_set, features, matrix, **further)
        facts = [joined(" ", [model.counted_topics(), self.remark(model)])]
        if model.topic_count < self.number_of_factors:
            facts.append(Message("the data hold no more than {factors}", factors=model.topic_count))
        if empty := int((model.main_topics < 0).sum()):
            facts.append(Message("{rows} without words", rows=counted(empty, "row")))
        if self.is_tried and model.guides:
            facts.append(remark_on_guides(model.guides))
        if self.is_tried and features.only_words and has_no_factors(example_set, matrix, self.seed or 0):
            facts.insert(0, Message("the factors fit held-out rows no better than chance"))
        self.context.say(joined("; ", facts))
        return model, *(value for _, value in self.outputs_of(model))

    def fit(self, rows: ExampleSet, features: Features, matrix: Any, *further: Any, **named: Any) -> FactorModel:
        raise NotImplementedError

    def remark(self, model: FactorModel) -> Message:
        """What follows the number of factors in the summary."""
        return Message("with {share:.1%} {of_what}", share=model.shares.sum(), of_what=model.share_label)

    def outputs_of(self, model: FactorModel) -> Iterator[tuple[str, Result]]:
        yield "factor words", model.topic_words()
        yield "document factors", model.document_topics()
        yield "factors", model.overview()

    def onto(self, rows: ExampleSet, features: Features, matrix: Any, basis: Reals, **more: Any) -> FactorModel:
        """The model of an orthonormal basis."""
        scores = matrix @ basis
        shares = (scores**2).sum(axis=0) / (matrix.data**2).sum()
        more["trace"] = residual_curve(shares)
        return FactorModel.of(self, rows, features, Projection.onto(basis), basis, shares, scores, **more)
