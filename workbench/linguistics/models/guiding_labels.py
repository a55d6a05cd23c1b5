"""The labels that guide a model, and what they give away."""

from collections.abc import Iterable, Sequence

import numpy as np

from workbench.data.attributes import LABEL, PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.units import POOLED_BY, numbered
from workbench.linguistics.models.features import classes_of, is_quantity, label_of, numbers_of
from workbench.wording import Message, listed


def guide_of(rows: ExampleSet, name: str) -> Attribute:
    """The named attribute, or else the label, or else the date."""
    if not name and not rows.with_role(LABEL) and (date := time_attribute(rows)):
        return date
    return label_of(rows, name)


def label_matrix(rows: ExampleSet, attribute: Attribute) -> tuple[Reals, tuple[str, ...]]:
    """One column of numbers, or one for each class, and the classes. NaN in the rows without a value."""
    if is_quantity(rows, attribute) or attribute.kind is Kind.DATE:
        values = numbers_of(rows, attribute.name)
        if len(np.unique(values[~np.isnan(values)])) < 2:
            raise UserError(
                "'{attribute}' has the same value in all rows that have one, so it tells nothing.",
                attribute=attribute.name,
            )
        return values[:, None], ()
    classes, places = classes_of(rows, attribute)
    return np.where(places[:, None] < 0, np.nan, np.eye(len(classes))[places]), classes


def remark_on_guides(names: Sequence[str]) -> Message:
    return Message(
        "the factors were fitted to {names}, and would part its values even if drawn by lot", names=listed(names)
    )


def _determines(rows: ExampleSet, guide: Attribute, name: str) -> bool:
    """Whether the attribute's values are stretches or groups of the guide's, as periods are of dates."""
    own, values = numbered(rows, name)
    if guide.kind.is_number or guide.kind is Kind.DATE:
        numbers = numbers_of(rows, guide.name)
        known = np.flatnonzero((own >= 0) & ~np.isnan(numbers))
        changes = np.count_nonzero(np.diff(own[known][np.lexsort((own[known], numbers[known]))]))
        pairs = np.unique([numbers[known], own[known]], axis=1)
        return bool(0 < changes < len(values) < len(known) / 2 and np.diff(pairs[0]).all())
    places = numbered(rows, guide.name)[0]
    pairs = np.unique([places, own], axis=1)
    pairs = pairs[:, (pairs >= 0).all(axis=0)]
    return bool(1 < pairs.shape[1] < len(rows) / 2 and np.diff(pairs[0]).all())


def telling_guide(rows: ExampleSet, guides: Iterable[str], name: str) -> str:
    """Of those that something has been learnt from, one that is this attribute, or that gives it away."""
    for guide in dict.fromkeys(guides):
        if guide in (name, POOLED_BY + name):
            return name
        if guide in rows and name in rows and _determines(rows, rows.attributes[guide], name):
            return guide
    return ""


def guides_of_features(rows: ExampleSet) -> list[str]:
    return [guide for one in rows.attributes.values() if one.role != PREDICTION for guide in one.learnt_from]
