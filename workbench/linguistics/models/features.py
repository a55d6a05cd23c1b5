"""The columns that a model reads, and how it finds them in other rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from workbench.data.attributes import LABEL, REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import decimal_years
from workbench.data.tokens import Whole, places_in
from workbench.data.word_vectors import WordVectors, with_vocabulary
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.preparing import treated_like
from workbench.linguistics.corpus.word_counts import count_words
from workbench.storage.classes import storable
from workbench.wording import Message, Section, counted, declared, listed

MOST_CLASSES = 1000
NO_LABEL = Message("The rows have no label. Give an attribute that role with Set Role, or label them in Annotate.")
NO_FEATURES = Message("The data has no word vectors, topics or factors. Put Process Documents before this operator.")
_TELLING_WORDS = 10
_LATENT = re.compile(r"(Topic|Factor|Cluster|svd)_[0-9]+")


def numbers_of(rows: ExampleSet, name: str) -> Reals:
    """Dates as decimal years. NaN where a value is missing."""
    attribute = rows.attribute(name)
    if attribute.kind is Kind.DATE:
        return decimal_years(rows, attribute)
    if not attribute.kind.is_number:
        raise UserError(
            "The attribute '{name}' is {kind}, but numbers are needed there.",
            name=name,
            kind=declared(Section.TERM, attribute.kind),
        )
    values = rows.table[attribute.name].cast("float64", safe=False).to_numpy()
    return np.where(np.isfinite(values), values, np.nan)


def row_weights(rows: ExampleSet) -> Reals | None:
    """Of the attribute with the role weight, if there is one. A missing weight is 1."""
    if not (weight := rows.with_role("weight")):
        return None
    weights = np.nan_to_num(numbers_of(rows, weight.name), nan=1)
    if len(weights) and (weights.min() < 0 or not weights.any()):
        raise UserError("The rows' weights must not be negative, nor all 0.")
    return weights


def latent_attributes(rows: ExampleSet) -> list[Attribute]:
    """Those that hold topics, factors or clusters."""
    numbers = (one for one in rows.attributes.values() if one.role == REGULAR and one.kind.is_number)
    return [one for one in numbers if _LATENT.fullmatch(one.name)]


def label_of(rows: ExampleSet, name: str = "") -> Attribute:
    if not (label := rows.attribute(name) if name else rows.with_role(LABEL)):
        raise UserError(NO_LABEL)
    return label


def is_quantity(rows: ExampleSet, label: Attribute) -> bool:
    """Whether the label is an amount, not a class. Two whole numbers are classes, and so are integers up to 20."""
    if not label.kind.is_number:
        return False
    values = set(rows.values(label.name)) - {None}
    if label.kind is Kind.INTEGER:
        return len(values) > 2 and max(map(abs, values)) > 20
    return len(values) > 2 or not all(value.is_integer() for value in values)


def second_class(rows: ExampleSet, label: Attribute) -> str:
    """Of two, the one that is met later, which RapidMiner takes for the positive one."""
    met = list(filter(None, rows.table[label.name].unique()[:5].cast("large_string").to_pylist()))
    return label.second_value or (met[1] if len(met) == 2 else "")


def with_second_class(rows: ExampleSet) -> ExampleSet:
    """Before they are split, filtered or sorted, so that it stays the same."""
    label = rows.with_role(LABEL)
    if label is None or not (second := second_class(rows, label)):
        return rows
    return rows.with_columns({replace(label, second_value=second): rows.table[label.name]})


def labelled_rows(rows: ExampleSet) -> ExampleSet:
    return rows.take(np.flatnonzero([bool(label) for label in rows.strings(label_of(rows).name)]))


def indicator_columns(rows: ExampleSet, name: str, values: Sequence[str]) -> Any:
    """A sparse column for each of these values, with 1 in the rows where the attribute has it."""
    import scipy.sparse

    places = places_in(values, rows.strings(rows.attribute(name).name))
    known = np.flatnonzero(places >= 0)
    return scipy.sparse.csr_array((np.ones(len(known)), (known, places[known])), (len(rows), len(values)))


def classes_of(rows: ExampleSet, label: Attribute) -> tuple[tuple[str, ...], Whole]:
    """The label's values, and each row's place among them or -1."""
    values = rows.strings(label.name)
    names = tuple(sorted(set(values) - {""}))
    if not names:
        raise UserError("Nothing has a label yet. At least two classes are needed.")
    if len(names) == 1:
        raise UserError(
            "All labelled rows have the same '{label}', '{value}'. At least two classes are needed.",
            label=label.name,
            value=names[0],
        )
    if len(names) > MOST_CLASSES:
        raise UserError(
            "'{label}' has {count:,} different values. At most {most_classes:,} can be classes.",
            label=label.name,
            count=len(names),
            most_classes=MOST_CLASSES,
        )
    return names, places_in(names, values)


def row_marks(matrix: Any) -> Reals:
    """A number for each distinct row, by which it can be known again: its product with a fixed random vector."""
    return np.unique(matrix @ np.random.RandomState(0).random_sample(matrix.shape[1]))


@storable("features")
@dataclass(frozen=True, eq=False)
class Features:
    """Words first, then numbers, then one column of 0 and 1 for each value of a nominal attribute."""

    pattern: ExampleSet
    """No rows, but the vocabulary, weighting and steps."""
    numbers: tuple[str, ...]
    means: Reals
    """They stand in for missing numbers."""
    values: tuple[tuple[str, str], ...]
    origins: tuple[str, ...] = ()
    """For each of the numbers, the model that made it, if it is a topic or factor."""
    marks: Reals = field(default_factory=lambda: np.zeros(0))
    """The `row_marks` of the rows whose label has been learnt from."""

    @classmethod
    def of(cls, rows: ExampleSet, further: str = "", weighting: str = "", with_kept: bool = False) -> "Features":
        if not len(rows):
            raise UserError("There are no rows.")
        regular = [one for one in rows.attributes.values() if one.role == REGULAR and one.kind is not Kind.TEXT]
        latent = latent_attributes(rows)
        chosen = []
        if not rows.vectors:
            chosen = latent if latent or rows.texts else regular
        chosen += [one for name in further.split("|") if name and (one := rows.attribute(name)) not in chosen]
        if not chosen and not rows.vectors:
            if rows.texts:
                raise UserError(NO_FEATURES)
            raise UserError("The data has no word vectors, topics or factors. It has only special attributes.")
        if any(one.role == LABEL for one in chosen):
            raise UserError("The label cannot be one of the attributes that it is learnt from.")
        numbers = tuple(one.name for one in chosen if one.kind.is_number or one.kind is Kind.DATE)
        means = [np.ma.masked_invalid(numbers_of(rows, name)).mean() or 0.0 for name in numbers]
        nominal = (one.name for one in chosen if one.name not in numbers)
        values = tuple((name, value) for name in nominal for value in sorted(set(rows.strings(name)) - {""}))
        words = rows.vectors or (rows.kept_vectors if with_kept and latent else None)
        vectors = words and replace(words.take(np.arange(0)), weighting=weighting or words.weighting)
        pattern = replace(ExampleSet.of({}), vectors=vectors, steps=rows.steps)
        origins = tuple(rows.attributes[name].origin for name in numbers)
        return cls(pattern, numbers, np.array(means), values, origins)

    def fitted_on(self, matrix: Any) -> "Features":
        return replace(self, marks=row_marks(matrix))

    def was_fitted_on(self, matrix: Any) -> bool:
        """Whether these are mostly the rows that it was fitted on, or a tenth are. Short ones recur by chance."""
        own = row_marks(matrix)
        if self.words:
            of_long_rows = row_marks(matrix[np.diff(matrix.indptr) >= _TELLING_WORDS])
            if len(np.intersect1d(of_long_rows, self.marks)) > max(len(own) / 10, 4):
                return True
        shared = len(np.intersect1d(own, self.marks))
        return bool(self.words or self.numbers) and shared > max(min(len(own), len(self.marks)) / 2, 4)

    def has_any(self, rows: ExampleSet, matrix: Any) -> np.ndarray:
        """For each row, whether there is anything to go by."""
        found = np.diff(matrix.indptr) > 0 if self.only_words else np.full(len(rows), bool(self.words or self.values))
        for name in self.numbers:
            found |= ~np.isnan(numbers_of(rows, name))
        return found

    @property
    def words(self) -> tuple[str, ...]:
        return self.pattern.vectors.vocabulary if self.pattern.vectors else ()

    @property
    def names(self) -> tuple[str, ...]:
        return *self.words, *self.numbers, *(f"{name} = {value}" for name, value in self.values)

    @property
    def only_words(self) -> bool:
        return not self.numbers and not self.values

    @property
    def plain_numbers(self) -> np.ndarray:
        """For each column, whether it is a number with a unit of its own, unlike words and factors."""
        plain = [not _LATENT.fullmatch(name) for name in self.numbers]
        return np.array([False] * len(self.words) + plain + [False] * len(self.values))

    def describe(self) -> str:
        others = [*self.numbers, *dict.fromkeys(name for name, _ in self.values)]
        if not self.words:
            return listed(others, 3)
        words = counted(len(self.words), "word")
        return Message("{words} and {attributes}", words=words, attributes=listed(others, 3)) if others else words

    def vectors(self, rows: ExampleSet) -> WordVectors | None:
        """Of these rows, with its own words and weights."""
        if not (own := self.pattern.vectors):
            return None
        vectors = rows.vectors or rows.kept_vectors
        # Count anew, since the rows' own pruning may have dropped words of the model.
        is_alike = vectors is not None and vectors.vocabulary == own.vocabulary and rows.steps == self.pattern.steps
        if vectors is None or (rows.texts and not is_alike):
            vectors = count_words(treated_like(self.pattern, rows), own.without_hits)
        return replace(with_vocabulary(vectors, own.vocabulary), idf=own.idf, weighting=own.weighting)

    def matrix(self, rows: ExampleSet, may_be_empty: bool = False) -> Any:
        import scipy.sparse

        parts = []
        if vectors := self.vectors(rows):
            if len(rows) and not len(vectors.words) and not may_be_empty:
                raise UserError("The rows have no word that the model knows.")
            parts.append(vectors.matrix(weighted=True))
        for name, origin in zip(self.numbers, self.origins, strict=True):
            if origin and rows.attribute(name).origin not in ("", origin):
                raise UserError(
                    "'{name}' comes from another topic or factor model than in training, and so means something "
                    "else. Give these rows the first one's with Apply Model.",
                    name=name,
                )
        if self.numbers:
            numbers = np.column_stack([numbers_of(rows, name) for name in self.numbers])
            parts.append(scipy.sparse.csr_array(np.where(np.isnan(numbers), self.means, numbers)))
        for name in dict.fromkeys(name for name, _ in self.values):
            known = [value for of, value in self.values if of == name]
            parts.append(indicator_columns(rows, name, known))
        if not parts:
            raise UserError("There is nothing to read: the attributes have no values.")
        whole = parts[0].astype(float) if len(parts) == 1 else scipy.sparse.hstack(parts, format="csr", dtype=float)
        whole.indices, whole.indptr = whole.indices.astype(np.int32), whole.indptr.astype(np.int32)  # For liblinear.
        return whole
