"""Two collections in one space: what they share, and what sets them apart."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from workbench.charts.chart import Chart
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheets, Writer, result_type
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.unit_rows import unit_rows
from workbench.linguistics.corpus.preparing import treated_like
from workbench.linguistics.corpus.word_counts import row_frequencies
from workbench.linguistics.models.factor_model import FactorModel
from workbench.wording import Message, joined

COLLECTION = "collection"
_LISTED, _MAPPED_WORDS, _MAPPED_ROWS = 200, 150, 500
_BEFORE, _AFTER = Message("Before"), Message("After projection")


@result_type("variety model")
@dataclass(frozen=True, eq=False)
class VarietyModel(FactorModel):
    """Its rows are those of the source, followed by those of the target."""

    view: ClassVar[str] = "operators.views.variety:VarietyView"

    sources: int = field(kw_only=True)
    """The number of the source's rows."""
    collections: tuple[str, ...] = field(kw_only=True)
    mmd: tuple[float, ...] = field(kw_only=True)
    """MMD² before, after, and after plain SVD with as many factors."""
    keeps_words: bool = field(default=False, kw_only=True)
    """Whether a linear learner is to read them beside the factors."""

    def applied(self, rows: ExampleSet) -> ExampleSet:
        if not self.keeps_words:
            return super().applied(rows)
        rows = treated_like(self.features.pattern, rows)
        return replace(super().applied(rows), kept_vectors=self.features.vectors(rows))

    def describe(self) -> str:
        before, after, plain = self.mmd
        figures = Message(
            "{factors:,} factors; MMD² {before:z.4f} before, {after:z.4f} after (plain SVD {plain:z.4f})",
            factors=self.topic_count,
            before=before,
            after=after,
            plain=plain,
        )
        return joined(
            "; ", [figures, Message("the factors do not make the collections more alike") if after >= before else ""]
        )

    def mmd_table(self) -> ExampleSet:
        return ExampleSet.of_rows([dict(zip(("before", "after", "after plain SVD"), self.mmd, strict=True))])

    @cached_property
    def matrix(self) -> Any:
        return self.features.matrix(self.rows)

    @cached_property
    def _regression(self) -> tuple[Reals, Reals]:
        """The centred scores, and the words' regression on them. Their product is what the factors keep of the rows."""
        centred = self.scores - self.scores.mean(axis=0)
        return centred, (self.matrix.T @ centred) @ np.linalg.pinv(centred.T @ centred, 1e-10, hermitian=True)

    @cached_property
    def _gaps(self) -> tuple[Reals, Reals, Reals]:
        """Each word's mean in the source and in the target, and their difference in what the factors keep."""
        centred, slopes = self._regression
        kept = slopes @ (centred[: self.sources].mean(axis=0) - centred[self.sources :].mean(axis=0))
        return self.matrix[: self.sources].mean(axis=0), self.matrix[self.sources :].mean(axis=0), kept

    @cached_property
    def _common(self) -> Whole:
        """The 5,000 words that are in most rows. A rare word's place among the factors is mostly chance."""
        assert self.rows.vectors is not None
        return np.argsort(-row_frequencies(self.rows.vectors), kind="stable")[:5000]

    @cached_property
    def tables(self) -> dict[str, ExampleSet]:
        return {"adapted words": self.adapted_words(), "factors": self.factor_table()}

    def factor_table(self) -> ExampleSet:
        centred = self._regression[0]
        gaps = centred[: self.sources].mean(axis=0) - centred[self.sources :].mean(axis=0)
        lean = {Attribute(f"lean to {self.collections[0]}", Kind.REAL): gaps / centred.std(axis=0).clip(1e-300)}
        unwanted = ["rows", "top_words"] if self.is_signed else ["rows"]
        return self.overview().without(unwanted).with_columns(lean)

    def adapted_words(self) -> ExampleSet:
        """Those whose difference between the collections the projection has changed most, with their neighbours."""
        source, target, after = self._gaps
        order = np.argsort(-np.abs(source - target - after), kind="stable")[:_LISTED]
        slopes = self._regression[1] * self._regression[0].std(axis=0)
        directions = unit_rows(slopes)
        nearest = self._common[
            np.argsort(-directions[order] @ directions[self._common].T, axis=1, kind="stable")[:, :6]
        ]
        return ExampleSet.of_rows(
            {
                "word": self.vocabulary[word],
                "typical of": self.collections[int(target[word] > source[word])],
                "nearest words": ", ".join([self.vocabulary[other] for other in near if other != word][:5]),
                "difference before": source[word] - target[word],
                "difference after": after[word],
                "squared length in the factors": (self.loadings[word] ** 2).sum(),
            }
            for word, near in zip(order, nearest, strict=True)
        )

    def _side(self, row: int) -> dict[str, Any]:
        return {"series": self.collections[int(row >= self.sources)], "colour": int(row >= self.sources), "row": row}

    def _some_rows(self, wanted: np.ndarray) -> list[int]:
        """Evenly spaced among the wanted rows of each collection."""
        rows = np.flatnonzero(wanted)
        sides = np.split(rows, [np.searchsorted(rows, self.sources)])
        return [row for side in sides for row in side[:: len(side) // _MAPPED_ROWS + 1].tolist()]

    def two_words(self, first: str, second: str) -> Chart:
        if unknown := [word for word in (first, second) if word not in self.vocabulary]:
            raise UserError("The model does not know the word '{word}'.", word=unknown[0])
        words = [self.vocabulary.index(word) for word in (first, second)]
        centred, slopes = self._regression
        before = self.matrix[:, words].toarray()
        stages = {_BEFORE: before, _AFTER: before.mean(axis=0) + centred @ slopes[words].T}
        marks = [
            {"panel": stage, "x": points[row, 0], "value": points[row, 1]} | self._side(row)
            for stage, points in stages.items()
            for row in self._some_rows(before.any(axis=1))
        ]
        note = Message("Lines with either word, by weight.")
        return Chart.of("scatter", marks, x_label=first, value_label=second, note=note)

    def map_of_rows(self) -> Chart:
        from workbench.kernels.maps import neighbour_map

        rows = self._some_rows(self.main_topics >= 0)
        marks = [
            {"panel": stage, "x": x, "value": y} | self._side(row)
            for stage, points in ((_BEFORE, self.matrix[rows]), (_AFTER, self.scores[rows]))
            for row, (x, y) in zip(rows, neighbour_map(points), strict=True)
        ]
        note = Message("t-SNE: near points are alike; long distances and the axes mean nothing.")
        return Chart.of("map", marks, note=note)

    def map_of_words(self) -> Chart:
        from workbench.kernels.maps import neighbour_map

        source, target, _ = self._gaps
        centred, slopes = self._regression
        places = slopes * centred.std(axis=0)
        words = np.argsort(-(places**2).sum(axis=1), kind="stable")[:_MAPPED_WORDS]
        sides = np.where(source > 2 * target, 0, np.where(target > 2 * source, 1, 2))
        names = [Message("mostly {collection}", collection=name) for name in self.collections] + [Message("shared")]
        marks = [
            {
                "x": x,
                "value": y,
                "label": self.vocabulary[word],
                "series": names[sides[word]],
                "colour": int(sides[word]),
            }
            for word, (x, y) in zip(words, neighbour_map(places[words]), strict=True)
        ]
        note = Message("t-SNE: near words are used alike. 'Mostly' is at least twice the weight.")
        return Chart.of("map", marks, note=note)

    def sheets(self) -> Sheets:
        return super().sheets() | {
            Message("Adapted words"): self.adapted_words(),
            Message("Map of words"): self.map_of_words(),
        }

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        yield from super().files(stem)
        yield from self.adapted_words().files(f"{stem}/adapted-words")
        yield from self.mmd_table().files(f"{stem}/mmd")
