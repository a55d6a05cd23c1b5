"""What all operators that fit a topic model share."""

import numpy as np

from operators.text.counting import frequencies
from operators.text.steps import NEEDS_WORD_VECTORS
from workbench.data.example_set import ExampleSet
from workbench.data.models import TopicModel
from workbench.data.result_types import Result
from workbench.data.word_vectors import WordVectors, with_vocabulary
from workbench.errors import UserError
from workbench.process import TEXT, Input, Output, Pairs, Seeded
from workbench.wording import counted

MOST_TOPICS = 5000
MOST_CELLS = 1_000_000_000
"""Topics times (rows + words)."""
MOST_OF_ONE_WORD = 2**24
"""The samplers count in float32, which holds whole numbers exactly up to here."""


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

    topic_names = Pairs(
        columns=("topic", "name"),
        expert=True,
        cosmetic=True,
        help="Names given in the Topic Explorer. Each holds only for the topic with that number and top words.",
    )

    def counts(self, examples: ExampleSet, topics: int) -> WordVectors:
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
        if totals.max() > MOST_OF_ONE_WORD:
            word = vectors.vocabulary[totals.argmax()]
            raise UserError(f"'{word}' occurs more than {MOST_OF_ONE_WORD:,} times. Filter stop words, or prune.")
        return (
            vectors
            if totals.all()
            else with_vocabulary(vectors, [vectors.vocabulary[w] for w in np.flatnonzero(totals)])
        )

    def summarize(self, model: TopicModel) -> None:
        facts = [f"{counted(model.topic_count, 'topic')} in {counted(int(model.topic_totals.sum()), 'token')}"]
        if empty := int((model.main_topics < 0).sum()):
            facts.append(f"{counted(empty, 'row')} without words")
        self.context.say("; ".join(facts))

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        counts = model.word_table(model.word_topic_counts)
        return model, model.topic_words(), model.document_topics(), counts, model.overview()

    def decorate(self, results: dict[str, Result]) -> dict[str, Result]:
        model = results["model"]
        assert isinstance(model, TopicModel)
        named = model.named(dict(self.topic_names))
        return dict(zip(results, self.outputs_of(named), strict=True)) if any(named.topic_names) else {}
