"""The labels that guide a model, and what they give away."""

from collections.abc import Iterable, Sequence

import numpy as np

from workbench.data.attributes import LABEL, PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.units import POOLED_BY, documents_of, numbered
from workbench.linguistics.models.features import MOST_CLASSES, classes_of, is_quantity, label_of, numbers_of
from workbench.wording import Message, listed

_BY_CHANCE = 1e-4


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
    """Whether the attribute's values are stretches or groups of the guide's, as periods are of dates.

    In a few documents that happens by chance.
    """
    from scipy.special import gammaln

    own, places = numbered(rows, name)[0], numbered(rows, guide.name)[0]
    is_known, is_ordered = (own >= 0) & (places >= 0), guide.kind.is_number or guide.kind is Kind.DATE
    keys = numbers_of(rows, guide.name) if is_ordered else places
    keys, classes, _ = np.unique(np.array([keys, own, documents_of(rows)])[:, is_known], axis=1)
    changes, sizes = np.diff(classes) != 0, np.unique(classes, return_counts=True)[1]
    if len(sizes) < 2 or (changes & (np.diff(keys) == 0)).any():
        return False
    shares, repeats = sizes / sizes.sum(), np.unique(keys, return_counts=True)[1]
    chance = np.log((shares ** repeats[:, None]).sum(axis=1) + 1e-300).sum() if len(sizes) <= MOST_CLASSES else 0
    if is_ordered and changes.sum() < len(sizes):
        chance = min(chance, gammaln(len(sizes) + 1) + gammaln(sizes + 1).sum() - gammaln(sizes.sum() + 1))
    return bool(chance < np.log(_BY_CHANCE))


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


def refuse_given_away(rows: ExampleSet, label: str) -> None:
    """By a guide other than the label itself."""
    if guide := telling_guide(rows, [one for one in guides_of_features(rows) if one != label], label):
        raise UserError(
            "The topics or factors have been shaped by '{guide}', which gives the '{label}' away, so the figures "
            "would be far too good. Find them without it.",
            guide=guide,
            label=label,
        )
