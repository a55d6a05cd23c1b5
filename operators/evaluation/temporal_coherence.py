import numpy as np
from numpy.typing import NDArray

from operators.shared import references
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, time_attribute
from workbench.errors import UserError
from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.sums import sums_by
from workbench.linguistics.corpus.units import documents_of
from workbench.linguistics.models.latent_model import LatentModel
from workbench.process import Input, Integer, Operator, Output, Revision
from workbench.wording import Message

_SHUFFLES = 100


def _with_all(model: LatentModel, words: Whole) -> NDArray[np.bool_]:
    rows = [model.rows_with(model.vocabulary[word]) for word in words]
    return np.asarray(np.all(rows, axis=0) if rows else np.zeros(len(model.rows), bool))


def _distances(own: Reals, of_words: Reals, periods: Whole) -> Reals:
    """For each topic, from its tokens in each document and from those of the rows that have its words."""
    with np.errstate(invalid="ignore"):
        first, second = (sums_by(periods, amounts) / amounts.sum(axis=0) for amounts in (own, of_words))
    return np.asarray(np.abs(first - second).sum(axis=0))


class TemporalCoherence(Operator):
    """Measure whether each topic lies in time where its two top words do.

    The `distance` runs from 0, for the same spread over the periods, to 2 for no period in common. So lower is better.
    It compares the topic's tokens with those of all rows that have both words, and is missing if no row has. Few such
    rows give a large distance whatever their dates. `by chance` is that part: the mean when the documents' dates are
    shuffled. Topics without any trend, also those of shuffled text, lie near it too, so a low distance does not show
    that a topic is real. Compare only under one length of period.
    """

    key = "corpus:temporal_coherence"
    title = "Temporal Coherence"
    cites = (references.THESIS,)
    icon = "time"
    keywords = "evaluate time diachronic histogram"
    revisions = (Revision("0.2.0", "Dates within four months go by weeks or days."),)

    model = Input(LatentModel, help="Topics of dated rows.")
    example_set = Output(ExampleSet, help="One row for each topic.")
    years_in_a_period = Integer(0, at_least=0, at_most=1000, help="0 chooses a round length.")

    def run(self, model: LatentModel) -> ExampleSet:
        if not (attribute := time_attribute(model.rows)):
            raise UserError("The model's rows have no dates.")
        assert model.rows.vectors is not None
        periods = Periods.of(model.rows, attribute, self.years_in_a_period)
        lengths = model.rows.vectors.matrix().sum(axis=1)
        tokens = model.token_shares() * lengths[:, None]
        tops = [model.top_words(topic, 2) for topic in range(model.topic_count)]
        has_both = np.column_stack([_with_all(model, words) for words in tops])
        _, firsts, documents = np.unique(
            [documents_of(model.rows), periods.of_row], axis=1, return_index=True, return_inverse=True
        )
        amounts = [sums_by(documents.ravel(), own) for own in (tokens, lengths[:, None] * has_both)]
        dated = np.flatnonzero(periods.of_row[firsts] >= 0)
        own, of_words, times = amounts[0][dated], amounts[1][dated], periods.of_row[firsts[dated]]
        distances, random = _distances(own, of_words, times), np.random.RandomState(0)
        by_chance = np.mean([_distances(own, of_words, random.permutation(times)) for _ in range(_SHUFFLES)], axis=0)
        if np.isnan(distances).all():
            self.context.say(Message("no distance"))
        else:
            self.context.say(
                Message(
                    "mean distance {mean:.3f} over {periods} periods; so few rows give {chance:.3f} with any dates",
                    mean=np.nanmean(distances),
                    chance=np.nanmean(by_chance),
                    periods=len(np.unique(times)),
                )
            )
        columns = {
            Attribute("distance", Kind.REAL): distances,
            Attribute("top_words", Kind.NOMINAL): [model.headline(topic, 2) for topic in range(model.topic_count)],
            Attribute("rows with both", Kind.INTEGER): has_both.sum(axis=0),
            Attribute("by chance", Kind.REAL): by_chance,
        }
        return ExampleSet.of(model.topic_column() | columns)
