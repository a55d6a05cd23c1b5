"""The labels that guide a factor model."""

from collections.abc import Sequence

import numpy as np

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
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
