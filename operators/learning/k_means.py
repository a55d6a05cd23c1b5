from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np

from operators.learning.parameters import further_attributes_parameter
from operators.shared import references
from operators.shared.input_checks import Inputs, require_features
from operators.shared.names_factors import NamesFactors
from workbench.data.attributes import LABEL, REGULAR
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import TF_IDF
from workbench.errors import UserError
from workbench.linguistics.corpus.chosen_words import OWN_WORDS
from workbench.linguistics.corpus.word_counts import count_words
from workbench.linguistics.models.clusters import Clusters
from workbench.linguistics.models.factor_model import CENTRES
from workbench.linguistics.models.features import Features, latent_attributes, row_marks
from workbench.linguistics.models.guiding_labels import remark_on_guides
from workbench.linguistics.models.halves_trial import are_like_noise
from workbench.linguistics.models.model import Model
from workbench.linguistics.models.predictor import CLUSTER, Predictor
from workbench.linguistics.models.projections import Projection
from workbench.process import Boolean, Input, Integer, Output, Seeded
from workbench.wording import Message, counted, joined


class KMeans(Seeded, NamesFactors):
    """Put each row into one of k clusters, so that it lies near its cluster's centre.

    Clusters of word vectors open in the Topic Explorer. It says so if they are no better than chance.
    """

    key = "concurrency:k_means"
    title = "k-Means"
    cites = (references.SCIKIT_LEARN,)
    icon = "clusters"
    keywords = "cluster clustering group kmeans"
    tolerates: ClassVar[Mapping[str, str | None]] = {
        "add_cluster_attribute": "true",
        "remove_unlabeled": "false",
        "mixed_measure": "MixedEuclideanDistance",
        "divergence": "SquaredEuclideanDistance",
        "measure_types": "BregmanDivergences|MixedMeasures",
    } | dict.fromkeys(
        ["nominal_measure", "numerical_measure"]
        + [f"kernel_{name}" for name in "type gamma sigma1 sigma2 sigma3 degree shift a b".split()]
    )

    example_set = Input(ExampleSet, help="Rows with word vectors, topics or factors, or a table of numbers.")
    cluster_model = Output(Model, help="The clusters.")
    clustered_set = Output(ExampleSet, like="example set", help="Each row with its `cluster`.")
    k = Integer(5, at_least=2, at_most=1000, title="number of clusters", help="How many clusters to make.")
    max_runs = Integer(10, at_least=1, at_most=1000, help="It starts so many times, and keeps the best.")
    max_optimization_steps = Integer(100, at_least=1, expert=True, help="The most steps in one run.")
    determine_good_start_values = Boolean(True, expert=True, help="Start from centres far apart (k-means++).")
    add_as_label = Boolean(False, expert=True, help="Give the cluster the role label.")
    further_attributes = further_attributes_parameter()

    def check_inputs(self, inputs: Inputs) -> None:
        if not self.further_attributes:
            require_features(inputs, "example set")

    def _is_noise(self, rows: ExampleSet, words: Any) -> bool | None:
        """Topics and factors are judged by their words, since those that were fitted to noise form clusters too."""
        if words is None:
            if rows.tokens is None or not latent_attributes(rows) or self.further_attributes:
                return None
            rows = replace(rows, vectors=replace(count_words(rows, without_hits=True), weighting=TF_IDF))
            words = Features.of(rows).matrix(rows, may_be_empty=True)
        return are_like_noise(rows, words, self.k, self.seed) if words.shape[1] > 1 else None

    def run(self, example_set: ExampleSet) -> tuple[Model, ExampleSet]:
        from sklearn import cluster
        from sklearn.preprocessing import normalize

        features = Features.of(example_set, self.further_attributes)
        matrix = features.matrix(example_set)
        filled = np.flatnonzero(features.has_any(example_set, matrix))
        if len(row_marks(matrix[filled])) < self.k:
            raise UserError("There are fewer different rows than the {k:,} clusters.", k=self.k)
        start = "k-means++" if self.determine_good_start_values else "random"
        fitted = cluster.KMeans(
            self.k, init=start, n_init=self.max_runs, max_iter=self.max_optimization_steps, random_state=self.seed
        )
        # Threads add in varying order, which rounding the centres hides.
        centres = fitted.fit(matrix[filled]).cluster_centers_.astype(np.float32).astype(float)
        centres = centres[np.argsort(-np.bincount(fitted.labels_, minlength=self.k), kind="stable")].T
        nearest = Projection(centres, (centres**2).sum(axis=0) / 2)  # x·c - |c|² / 2 is highest for the nearest c.
        names = tuple(f"cluster_{n}" for n in range(self.k))
        evidence = centres - matrix.mean(axis=0)[:, None]
        predictor = Predictor(self.title, features, nearest, CLUSTER, names, len(example_set), evidence, CLUSTER)
        clustered = predictor.labelled(example_set)
        made = replace(clustered.attributes[CLUSTER], learnt_from=(OWN_WORDS,))
        clustered = clustered.with_columns({made: clustered.table[CLUSTER]})
        members = nearest(matrix).argmax(axis=1)
        if self.add_as_label:
            attributes = [replace(made, role=LABEL)]
            if old_label := clustered.with_role(LABEL):
                attributes.insert(0, replace(old_label, role=REGULAR))
            clustered = clustered.with_columns({one: clustered.table[one.name] for one in attributes})
        sizes = np.bincount(members[filled], minlength=self.k)
        facts = [
            Message(
                "{clusters} of {smallest:,} to {largest:,} rows, by {features}",
                clusters=counted(self.k, "cluster"),
                smallest=sizes.min(),
                largest=sizes.max(),
                features=features.describe(),
            )
        ]
        guides = (name for one in latent_attributes(example_set) for name in one.learnt_from if name in example_set)
        if not features.only_words and (fitted_to := list(dict.fromkeys(guides))):
            facts.insert(0, remark_on_guides(fitted_to))
        if empty := len(example_set) - len(filled):
            facts.append(Message("{count:,} without words", count=empty))
        is_noise = self._is_noise(example_set.take(filled), matrix[filled] if features.only_words else None)
        if is_noise:
            facts.insert(0, Message("the clusters fit held-out rows no better than chance"))
        elif is_noise is None:
            facts.append(Message("not tested against chance, which takes the words of ten or more rows"))
        self.context.say(joined("; ", facts))
        if not features.only_words:
            return predictor, clustered
        cosines = np.maximum(normalize(matrix) @ normalize(centres, axis=0), 1e-9) * np.eye(self.k)[members]
        model = Clusters.of(
            self,
            example_set,
            features,
            nearest,
            centres,
            sizes / sizes.sum(),
            cosines,
            predictor=predictor,
            about=CENTRES,
        )
        return model, clustered
