from typing import Any

from operators.shared import references
from operators.shared.fits_topics import (
    FitsTopics,
    alpha_parameter,
    beta_parameter,
    curve_parameters,
    sweeps_parameter,
    topics_parameter,
)
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.kernels.aliases import Progress
from workbench.linguistics.models.document_counts import DocumentCounts
from workbench.linguistics.models.label_curves import NONE, curve_table
from workbench.linguistics.models.sampling import SPARSE_ABOVE, sample
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import Boolean, Output

AUTOMATIC_WEIGHT = (
    "How much the label counts beside the words. 0 chooses what predicts held-out documents best, which may be "
    "nothing. 1 is the thesis's model, whose topics shrink to single years."
)


class Lda(FitsTopics):
    """Find topics: groups of words that tend to occur together. In a concordance they are the uses of the hit.

    This is Latent Dirichlet Allocation (Blei, Ng and Jordan 2003) by collapsed Gibbs sampling (Griffiths and Steyvers
    2004). The same rows, settings and seed give the same topics on every computer. Another seed gives somewhat other
    topics; trust those that come back, which 'further seeds' shows. LDA gives topics for any text, so a short second
    fit tests them on held-out documents, and the summary says first if they predict no better than word frequencies.

    With a label distribution, each topic also gets a curve over time, and rows lean towards the topics of their date
    (Wang and McCallum 2006; Pölitz 2016). Rows without a date take part by their words alone.
    """

    key = "corpus:lda"
    title = "LDA"
    cites = (references.LDA, references.GIBBS, references.TOPICS_OVER_TIME, references.THESIS)
    keywords = "latent dirichlet allocation topic model senses gibbs supervised slda topics over time attention curves"

    label_parameters = Output(
        ExampleSet,
        help="Each topic's curve, if any: its spread in years, and the peak of its share if that has a trend.",
    )
    number_of_topics = topics_parameter()
    iterations = sweeps_parameter()
    alpha = alpha_parameter()
    beta = beta_parameter()
    optimize_priors = Boolean(False, help="Learn an alpha for each topic, and beta, starting from the values above.")
    label_distribution, label_weight = curve_parameters(AUTOMATIC_WEIGHT)
    sparse_sampler = Boolean(
        True,
        former=False,
        expert=True,
        when={"label_distribution": [NONE]},
        help="Draw more than 256 topics by a quicker method. The model is the same, but a seed gives other topics.",
    )

    def citations(self) -> tuple[str, ...]:
        return self.cites[:2] if self.label_distribution == NONE else self.cites

    def _chain(self, counts: Any, seed: int) -> Any:
        from workbench.kernels.gibbs import Chain
        from workbench.kernels.sparse_gibbs import SparseChain

        is_sparse = self.sparse_sampler and self.label_distribution == NONE and self.number_of_topics > SPARSE_ABOVE
        return (SparseChain if is_sparse else Chain)(counts, self.number_of_topics, self.alpha, self.beta, seed)

    def fit(self, documents: DocumentCounts, seed: int, progress: Progress) -> TopicModel:
        parts = []
        if self.label_distribution != NONE:
            parts.append(documents.curve_fitting(self.label_distribution, self.curve_weight))
        chain = self._chain(documents.counts(), seed)
        trace = sample(chain, self.iterations, self.threads, progress, parts, learn=self.optimize_priors)
        return self.model_of(documents, chain, seed, trace, influences=tuple(part.curves for part in parts))

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        return *super().outputs_of(model), curve_table(model)

    def warm_up(self) -> None:
        import numpy as np
        import scipy.sparse

        from workbench.kernels.gibbs import Chain
        from workbench.kernels.lanes import LANES
        from workbench.kernels.topic_weights import STREAMS

        chain = self._chain(counts := scipy.sparse.csr_array([[1]]), seed=0)
        chain.run(1)
        if self.number_of_topics <= LANES:  # In a larger corpus, two teams go abreast.
            Chain(counts, self.number_of_topics, self.alpha, self.beta, 0, groups=2 * STREAMS).run(1)
        if self.label_distribution != NONE:
            chain.factors = np.ones((1, self.number_of_topics))
            chain.run(1)
