"""Topics as probability distributions."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import result_type
from workbench.kernels.aliases import Reals
from workbench.linguistics.models.latent_model import LatentModel
from workbench.wording import Message, joined


class Influence:
    """Something besides its words that bears on a row's topics. A kind of it is a storable dataclass."""

    def reads(self) -> tuple[str, ...]:
        """The names of the attributes that it goes by."""
        raise NotImplementedError

    def priors(self, rows: ExampleSet) -> Reals | None:
        """An alpha for each row and topic."""
        return None

    def factors(self, rows: ExampleSet) -> Reals | None:
        """What each topic's weight is multiplied by in each row."""
        return None

    def curve(self, topic: int, first_year: float, last_year: float) -> tuple[Reals, Reals] | None:
        return None


@result_type("topic model")
@dataclass(frozen=True, eq=False)
class TopicModel(LatentModel):
    """Counts of tokens, drawn or expected, smoothed by their Dirichlet priors."""

    word_topic_counts: NDArray[Any]
    row_topic_counts: NDArray[Any]
    alpha: Reals
    beta: float
    word_priors: Reals | None = field(default=None, kw_only=True)
    """In the place of beta, one for each word and topic."""
    assignments: NDArray[np.int16] | None = field(default=None, kw_only=True)
    """Each token's topic, by document and then by word."""
    influences: tuple[Influence, ...] = field(default=(), kw_only=True)
    mean_row_counts: NDArray[np.float32] | None = field(default=None, kw_only=True)
    """Over the late sweeps of a sampler. The other counts are those of its last."""
    is_like_noise: bool = field(default=False, kw_only=True)
    """Whether so many topics predict held-out rows no better than word frequencies do."""
    forced_by: tuple[str, ...] = field(default=(), kw_only=True)
    """The attribute of curves that were given a weight, although without it no topic has a trend."""

    @property
    def imposed(self) -> tuple[str, ...]:
        return self.forced_by

    @property
    def weight_label(self) -> str:
        return Message("Probability in the topic")

    @property
    def share_label(self) -> str:
        return Message("of all counted tokens")

    def is_sound(self) -> bool:
        shapes = self.word_topic_counts.shape, self.row_topic_counts.shape
        fits = shapes == ((len(self.vocabulary), len(self.alpha)), (len(self.rows), len(self.alpha)))
        fits &= self.row_counts.shape == shapes[1]
        return fits and all(
            one.shape[1] == len(self.alpha) for one in (self.priors(self.rows), self.factors(self.rows))
        )

    @property
    def row_counts(self) -> NDArray[Any]:
        return self.row_topic_counts if self.mean_row_counts is None else self.mean_row_counts

    def own_row_counts(self) -> NDArray[Any]:
        """Of the last sweep. Pooled rows share out their document's counts by their lengths."""
        if not self.pooling or self.rows.vectors is None:
            return self.row_topic_counts
        totals = np.maximum(self.row_topic_counts.sum(axis=1), 1e-300)
        return np.asarray(self.row_topic_counts * (self.rows.vectors.matrix().sum(axis=1) / totals)[:, None])

    @cached_property
    def topic_totals(self) -> NDArray[Any]:
        return np.asarray(self.word_topic_counts.sum(axis=0))

    @cached_property
    def word_weights(self) -> Reals:
        """phi_kw = (n_wk + beta) / (n_k + V beta)"""
        if self.word_priors is not None:
            return np.asarray(
                (self.word_topic_counts + self.word_priors) / (self.topic_totals + self.word_priors.sum(0))
            )
        return np.asarray((self.word_topic_counts + self.beta) / (self.topic_totals + len(self.vocabulary) * self.beta))

    @cached_property
    def row_weights(self) -> Reals:
        """theta_dk = (n_dk + alpha_k) / (n_d + sum(alpha))"""
        lengths = self.row_counts.sum(axis=1, keepdims=True, dtype=float)
        priors = self.priors(self.guiding(self.rows))
        return np.where(lengths > 0, (self.row_counts + priors) / (lengths + priors.sum(1, keepdims=True)), np.nan)

    def guiding(self, rows: ExampleSet) -> ExampleSet:
        """The rows without the values of their label, unless that is among the guides."""
        label = rows.with_role(LABEL) if self.influences else None
        return rows.with_columns({label: [None] * len(rows)}) if label and label.name not in self.guides else rows

    def token_shares(self) -> Reals:
        return np.asarray(self.row_counts / np.maximum(self.row_counts.sum(axis=1, keepdims=True, dtype=float), 1e-300))

    def priors(self, rows: ExampleSet) -> Reals:
        own = (priors for one in self.influences if (priors := one.priors(rows)) is not None)
        return next(own, np.broadcast_to(self.alpha, (len(rows), self.topic_count)))

    def factors(self, rows: ExampleSet) -> Reals:
        own = (factors for one in self.influences if (factors := one.factors(rows)) is not None)
        return next(own, np.broadcast_to(1.0, (len(rows), self.topic_count)))

    def curve(self, topic: int, first_year: float, last_year: float) -> tuple[Reals, Reals] | None:
        return next(filter(None, (one.curve(topic, first_year, last_year) for one in self.influences)), None)

    @property
    def shares(self) -> Reals:
        return np.asarray(self.topic_totals / self.topic_totals.sum())

    def distinctiveness(self, topic: int) -> Reals:
        """p ln(p / q), with p the word's probability in the topic and q that in the whole corpus."""
        own = self.word_weights[:, topic]
        return np.asarray(own * np.log(own / (self.word_weights @ self.shares)))

    @property
    def caution(self) -> str:
        return Message("the topics predict held-out rows no better than word frequencies") if self.is_like_noise else ""

    def describe(self) -> str:
        return joined("; ", [self.caution, super().describe()])

    def overview(self) -> ExampleSet:
        beta = np.full(self.topic_count, self.beta) if self.word_priors is None else self.word_priors.mean(axis=0)
        columns = {
            Attribute("tokens", Kind.INTEGER): np.rint(self.topic_totals).astype(np.int64),
            Attribute("alpha", Kind.REAL): self.alpha,
            Attribute("beta", Kind.REAL): beta,
        }
        return super().overview().with_columns(columns)
