from operators.topics.fitting import MOST_TOPICS, FitsTopics
from workbench.data.example_set import ExampleSet
from workbench.data.models import TopicModel
from workbench.data.result_types import Result
from workbench.process import Boolean, Choice, Integer, Output, Real


class Lda(FitsTopics):
    """Find topics: groups of words that tend to occur together. In a concordance they are the uses of the hit.

    This is Latent Dirichlet Allocation (Blei, Ng and Jordan 2003) by collapsed Gibbs sampling (Griffiths and Steyvers
    2004). The same rows, settings and seed give the same topics on every computer. Another seed gives somewhat other
    topics; trust those that come back.
    """

    key = "corpus:lda"
    title = "LDA"
    keywords = "latent dirichlet allocation topic model senses gibbs"

    label_parameters = Output(ExampleSet, help="For each topic, the parameters of its label distribution, if any.")
    number_of_topics = Integer(10, at_least=1, at_most=MOST_TOPICS, help="How many topics, or senses, to look for.")
    iterations = Integer(1000, at_least=1, help="How often the topic of every token is drawn anew.")
    alpha = Real(
        0.1,
        at_least=1e-6,
        at_most=1e4,
        help="The prior of each topic in a row, not their sum. The smaller it is, the fewer topics a row has.",
    )
    beta = Real(
        0.01,
        at_least=1e-6,
        at_most=1e4,
        help="The prior of each word in a topic. The smaller, the fewer words a topic has.",
    )
    optimize_priors = Boolean(False, help="Learn an alpha for each topic, and beta, starting from the values above.")
    label_distribution = Choice("none", ("none",), expert=True, help="With none, topics depend on words alone.")

    def run(self, example_set: ExampleSet) -> tuple[Result, ...]:
        counts = self.counts(example_set, self.number_of_topics)
        from operators.kernels.gibbs import Chain

        chain = Chain(counts.matrix(), self.number_of_topics, self.alpha, self.beta, self.seed)
        chain.run(
            self.iterations,
            self.context.threads,
            self.optimize_priors,
            lambda done: self.context.progress(done / self.iterations),
        )
        settings = self.settings | {"operator": self.key, "seed": self.seed, "topic_names": None}
        model = TopicModel(
            counts.vocabulary,
            example_set,
            settings,
            chain.word_topic_counts,
            chain.row_topic_counts,
            chain.alpha,
            chain.beta,
        )
        self.summarize(model)
        return self.outputs_of(model)

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        return *super().outputs_of(model), ExampleSet.of(model.topic_column())

    def warm_up(self) -> None:
        import scipy.sparse

        from operators.kernels.gibbs import Chain

        Chain(scipy.sparse.csr_array([[1]]), self.number_of_topics, self.alpha, self.beta, seed=0).run(1)
