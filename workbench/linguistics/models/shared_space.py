"""One space for the documents of several languages."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from workbench.charts.chart import Chart
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheets, result_type
from workbench.data.tabled import Tabled
from workbench.data.tokens import Labels, Whole
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.unit_rows import unit_rows
from workbench.linguistics.corpus.rows import with_language
from workbench.linguistics.corpus.seen_texts import has_seen
from workbench.linguistics.language import languages
from workbench.linguistics.models.factor_model import with_scores
from workbench.linguistics.models.features import Features
from workbench.linguistics.models.model import Model
from workbench.linguistics.models.topics import signed_word
from workbench.storage.classes import storable
from workbench.wording import Message, counted, joined, listed

TRANSLATIONS = "the translations"
"""What factors have learnt from if they are those of the model's own texts."""
_FEWEST_TO_CENTRE = 10


@storable("language space")
@dataclass(frozen=True, eq=False)
class Language:
    """How the documents of one language enter the space."""

    code: str
    words: Whole
    """Its places in the model's vocabulary."""
    weights: Reals
    projection: Any
    mean: Reals
    """Of the training documents, each scaled to the length 1."""

    def __call__(self, counts: Any) -> Reals:
        own = log_weighted(counts[:, self.words], self.weights)
        return np.asarray(own.astype(np.float32) @ self.projection, float)


def log_weighted(counts: Any, weights: Reals) -> Any:
    """log₂(1 + count), times the word's weight."""
    return (counts.log1p() * (weights / np.log(2))).tocsr()


@result_type("cross-language model")
@dataclass(frozen=True, eq=False)
class SharedSpace(Tabled, Model):
    method: str
    features: Features
    languages: tuple[Language, ...]
    trace: Chart | None
    marks: str = field(default="", compare=False)
    """Of the texts that it was fitted to."""

    @property
    def columns(self) -> list[Attribute]:
        return [Attribute(f"Factor_{number}", Kind.REAL) for number in range(len(self.languages[0].mean))]

    def describe(self) -> str:
        codes = ", ".join(one.code for one in self.languages)
        factors = counted(len(self.columns), "factor")
        return Message("{method} with {factors} for {languages}", method=self.method, factors=factors, languages=codes)

    def sheets(self) -> Sheets:
        rows: list[dict[str, Any]] = [{"Factor": number} for number in range(len(self.columns))]
        for one in self.languages:
            for row, own in zip(rows, one.projection.T, strict=True):
                top = np.argsort(-np.abs(own), kind="stable")[:5]
                row[one.code] = ", ".join(signed_word(self.features.words[one.words[word]], own[word]) for word in top)
        sheets: Sheets = {Message("Factors"): ExampleSet.of_rows(rows)}
        if self.trace:
            sheets[Message("Fit")] = self.trace
        return sheets

    def projected(self, rows: ExampleSet, centre: bool, group: str) -> tuple[ExampleSet, Message]:
        """The rows with their factors, and a summary."""
        import scipy.sparse

        rows = with_language(rows)
        codes = np.array(list(map(languages.code_of, rows.strings("language"))))
        if unknown := sorted(set(codes) - {one.code for one in self.languages}):
            known = listed(one.code for one in self.languages)
            raise UserError(
                "The model knows {known}, but some rows have the language {unknown}.",
                known=known,
                unknown=listed(unknown),
            )
        counts = self.features.matrix(rows)
        is_seen = has_seen(self.marks, rows.table[rows.texts[0].name])
        if group:
            names = rows.strings(rows.attribute(group).name)
            units = Labels.of(
                f"{code}\0{name or (row,)}" for row, (code, name) in enumerate(zip(codes, names, strict=True))
            ).ids
            counts = scipy.sparse.csr_array((np.ones(len(units)), (units, np.arange(len(units))))) @ counts
            rows = _pooled(rows, units)
            codes = codes[np.unique(units, return_index=True)[1]]
        scores = np.full((len(rows), len(self.columns)), np.nan)
        few = []
        for language in self.languages:
            places = np.flatnonzero(codes == language.code)
            own = language(counts[places])
            places, own = places[own.any(axis=1)], own[own.any(axis=1)]
            if centre and 0 < len(own) < _FEWEST_TO_CENTRE:
                few.append(language.code)
            mean = unit_rows(own).mean(axis=0) if len(own) >= _FEWEST_TO_CENTRE else language.mean
            scores[places] = unit_rows(own) - mean if centre else own
        facts = [Message("projected {documents}", documents=counted(len(rows), "document"))]
        if few:
            facts.append(Message("the few in {languages} are centred as in training", languages=listed(few)))
        learnt_from = (TRANSLATIONS,) if is_seen else ()
        columns = [replace(one, learnt_from=learnt_from) for one in self.columns]
        return with_scores(rows, columns, scores), joined("; ", facts)


def _pooled(rows: ExampleSet, units: Any) -> ExampleSet:
    """One row for each unit, with the texts joined and the attributes that do not vary within any."""
    firsts, text = np.unique(units, return_index=True)[1], rows.texts[0]
    texts: list[list[str]] = [[] for _ in firsts]
    for unit, own in zip(units.tolist(), rows.strings(text.name), strict=True):
        texts[unit].append(own)
    varying = [
        name
        for name in rows.attributes
        if name != text.name and not rows.table[name].equals(rows.table[name].take(firsts[units]))
    ]
    return ExampleSet(rows.table).without(varying).take(firsts).with_columns({text: ["\n".join(own) for own in texts]})
