from functools import partial

from operators.shared import references
from operators.shared.fits_topics import FitsTopics, beta_parameter, sweeps_parameter, topics_parameter
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.kernels.aliases import Progress
from workbench.linguistics.models.document_counts import DocumentCounts
from workbench.linguistics.models.sampling import sample
from workbench.linguistics.models.topic_charts import why_no_intervals
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.topic_regression import (
    Feature,
    Regression,
    RegressionFitting,
    document_features,
    features_of,
)
from workbench.process import AttributeNames, Output, Real
from workbench.wording import Message, listed


class DirichletMultinomialRegression(FitsTopics):
    """Find topics, and how the rows' attributes, such as genre, party or date, make each more or less likely.

    The output *effects* gives the share that a topic is expected to have if all rows had one value of an attribute,
    the other attributes staying as they are. For a number or date, the values are one standard deviation below and
    above the mean. `low` and `high` are its 95% interval, from how much documents differ, or authors if each has one
    value. Values whose intervals overlap may well differ by chance. An effect is an association, not a cause. The model
    is that of Mimno and McCallum (2008). Join adds attributes from another table.
    """

    key = "corpus:dmr"
    title = "DMR"
    cites = (references.DMR,)
    keywords = "dirichlet multinomial regression metadata covariates attributes effects topic model"

    effects = Output(ExampleSet, help="One row for each topic and value of an attribute.")
    number_of_topics = topics_parameter()
    attributes = AttributeNames(
        "", example="genre|date", help="Names, with | between them. Empty takes label, genre and date."
    )
    iterations = sweeps_parameter()
    alpha = Real(0.1, at_least=1e-6, at_most=1e3, expert=True, help="The prior of each topic until it is learnt.")
    beta = beta_parameter()
    sigma = Real(1.0, at_least=1e-3, at_most=100, help="How large effects are expected to be. Less keeps them smaller.")

    def run(self, example_set: ExampleSet) -> tuple[Result, ...]:
        documents = DocumentCounts.of(example_set, self.number_of_topics, self.group)
        features, self._constant = features_of(example_set, self.attributes)
        return self.results(documents, partial(self._fit, features))

    def _fit(
        self, features: tuple[Feature, ...], documents: DocumentCounts, seed: int, progress: Progress
    ) -> TopicModel:
        from workbench.kernels.gibbs import Chain

        chain = Chain(documents.counts(), self.number_of_topics, self.alpha, self.beta, seed)
        part = RegressionFitting(features, document_features(documents, features), chain, self.sigma)
        trace = sample(chain, self.iterations, self.threads, progress, [part], every=20)
        return self.model_of(documents, chain, seed, trace, influences=(part.regression,))

    def remarks(self, model: TopicModel) -> list[Message]:
        attributes = listed(one.name for one in _regression(model).features)
        remarks = [*super().remarks(model), Message("effects of {attributes}", attributes=attributes)]
        if why_no_intervals(model, _regression(model).features[0].name):
            remarks.append(Message("no intervals, since the words were chosen by comparing these very rows"))
        if self._constant:
            remarks.append(Message("{attributes} never changes", attributes=listed(self._constant)))
        return remarks

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        return *super().outputs_of(model), _regression(model).effects(model)


def _regression(model: TopicModel) -> Regression:
    (regression,) = model.influences
    assert isinstance(regression, Regression)
    return regression
