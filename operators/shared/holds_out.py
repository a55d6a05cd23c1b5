"""Dealing rows out to parts, for all operators that hold some out."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

import numpy as np

from workbench.data.attributes import ID, LABEL, Attribute
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.copies import copies_of, with_their_copies
from workbench.linguistics.corpus.remnants import document_column
from workbench.linguistics.corpus.stand_ins import DOCUMENT, name_for, remark_on_unused_source
from workbench.linguistics.corpus.units import (
    authors_to_compare,
    authors_with_their_value,
    documents_of,
    numbered,
    remark_on_unnamed,
    with_pools,
)
from workbench.linguistics.models.features import is_quantity, label_of, numbers_of
from workbench.process import Boolean, Choice, Revision, Seeded
from workbench.wording import Message, counted, listed

_FEWEST_IDS = 10
AUTOMATIC, LINEAR, SHUFFLED, STRATIFIED = "automatic", "linear sampling", "shuffled sampling", "stratified sampling"


def _numbered(values: Sequence[object]) -> Whole:
    """Equal values get equal numbers, in the order of their first row."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int64)


def _authors_with_one_label(rows: ExampleSet, label: Attribute) -> Whole | None:
    if is_quantity(rows, label):
        return authors_with_their_value(rows, numbers_of(rows, label.name))
    return authors_to_compare(rows, numbered(rows, label.name)[0])


def remark_on_split_units(rows: ExampleSet, parts: Whole) -> str:
    """Where the settings have let documents, or authors with one label, fall into several parts."""
    if not (label := rows.with_role(LABEL)) or not len(rows):
        return ""
    labels = numbered(rows, label.name)[0] + 1
    for units in (_authors_with_one_label(rows, label), documents_of(rows)):
        if units is not None and len(np.unique(units << 32 | labels)) == len(np.unique(units)):
            is_split = np.bincount(np.unique(units << 32 | parts) >> 32)[units] > 1
            if 2 * is_split.sum() > len(rows):
                return Message("documents or authors with one label lie in several parts, which flatters the result")
    return ""


def remarks_on_authors(rows: ExampleSet, groups: Whole) -> Iterator[str]:
    """Where whole authors are held out, and are these groups."""
    yield remark_on_unnamed(rows)
    if not is_quantity(rows, label := label_of(rows)):
        classes, names = numbered(rows, label.name)
        if lone := [name for place, name in enumerate(names) if not np.ptp(groups[classes == place])]:
            yield Message("a class with one author cannot be learnt from others: {classes}", classes=listed(lone, 3))


class HoldsOut(Seeded):
    revisions: ClassVar[tuple[Revision, ...]] = (
        Revision("0.2.0", "Near copies stay in one part, and so do authors with one label."),
    )

    sampling_type = Choice(
        AUTOMATIC,
        (LINEAR, SHUFFLED, STRATIFIED, AUTOMATIC),
        numbered=True,
        help="Linear keeps the order; shuffled draws at random; stratified also keeps the shares of the labels, as "
        "far as the rows that stay together allow. Automatic is stratified if there is a nominal label, and "
        "otherwise shuffled.",
    )
    keep_documents_together = Boolean(
        True,
        help="Put all rows of one document into the same part and, unless the sampling is linear, texts that are "
        "nearly the same too, and authors if each has one label. A model would otherwise be tested on text that it "
        "has seen.",
    )

    def groups(self, examples: ExampleSet, copies: Whole | None = None) -> Whole:
        """Rows that stay together have one number."""
        documents = self._documents(examples)
        groups = _numbered([(row,) if document is None else document for row, document in enumerate(documents)])
        if (authors := self.authors(examples)) is not None:
            groups = _numbered(authors.tolist())
        if not len(groups):
            return groups
        return with_their_copies(groups, self.copies(examples) if copies is None else copies)

    def remarks_on_sources(self, examples: ExampleSet, groups: Whole) -> Iterator[str]:
        """On those of a table that has no `document`. The groups are the rows that stay together."""
        if self.keep_documents_together and (name := name_for(examples, DOCUMENT)) != DOCUMENT:
            yield Message("rows with the same '{name}' stay together", name=name)
        if (label := examples.with_role(LABEL)) and self.sampling_type != LINEAR:
            yield remark_on_unused_source(examples, numbered(examples, label.name)[0], groups)

    def _documents(self, examples: ExampleSet) -> list[Any]:
        """In a table without documents or texts, rows with one id are one row that was appended several times."""
        rows = with_pools(examples)
        name = name_for(rows, DOCUMENT)
        documents = document_column(rows) if name == DOCUMENT else rows.table[name]
        if self.keep_documents_together and documents is not None:
            return list(documents.to_pylist())
        key = examples.with_role(ID)
        if key and self.keep_documents_together and self.sampling_type != LINEAR and not examples.texts:
            ids = examples.values(key.name)
            return ids if len(set(ids)) >= _FEWEST_IDS else [None] * len(ids)
        return [None] * len(examples)

    def authors(self, examples: ExampleSet) -> Whole | None:
        """If each has one label, since a learner would otherwise tell the labels by the authors' habits."""
        label = examples.with_role(LABEL)
        if not label or self.sampling_type == LINEAR or not self.keep_documents_together:
            return None
        return _authors_with_one_label(examples, label)

    def copies(self, examples: ExampleSet) -> Whole:
        """Rows with nearly the same text have one number."""
        if self.sampling_type == LINEAR or not self.keep_documents_together:
            return np.arange(len(examples))
        return copies_of(examples)

    def deal(self, examples: ExampleSet, ratios: Sequence[float], groups: Whole | None = None) -> Whole:
        """Each row's part. No part stays empty unless there are no rows."""
        groups = self.groups(examples) if groups is None else groups
        sizes = np.bincount(groups)
        if 0 < len(sizes) < len(ratios):
            if len(sizes) < len(examples):
                raise UserError(
                    "{documents} cannot be split into {parts} parts. "
                    "Switch off 'keep documents together' to split within documents.",
                    documents=counted(len(sizes), "document"),
                    parts=len(ratios),
                )
            raise UserError(
                "{rows} cannot be split into {parts} parts.", rows=counted(len(sizes), "row"), parts=len(ratios)
            )

        order = np.arange(len(sizes))
        if self.sampling_type != LINEAR:
            order = np.random.RandomState(self.seed).permutation(order)
        strata = self._strata(examples)[np.unique(groups, return_index=True)[1]][order]
        # Each group's middle, as a share of its stratum. Sorting by it interleaves the strata evenly.
        middles = np.zeros(len(order))
        for members in np.split(np.argsort(strata, kind="stable"), np.cumsum(np.bincount(strata))[:-1]):
            own = sizes[order[members]]
            middles[members] = (np.cumsum(own) - own / 2) / max(own.sum(), 1)
        order = order[np.argsort(middles, kind="stable")]

        wanted = np.cumsum(ratios)[:-1] / sum(ratios) * len(examples)
        cuts = np.searchsorted(np.cumsum(sizes[order]) - sizes[order] / 2, wanted, side="right")
        least = np.arange(1, len(ratios))
        cuts = least + np.clip(np.maximum.accumulate(cuts - least), 0, len(order) - len(ratios))
        parts = np.zeros(len(order), np.int64)
        parts[order] = np.searchsorted(cuts, np.arange(len(order)), side="right")
        return parts[groups]

    def _strata(self, examples: ExampleSet) -> Whole:
        label = examples.with_role(LABEL)
        if self.sampling_type == STRATIFIED and label is None:
            raise UserError("Stratified sampling needs an attribute with the role label.")
        nominal = label is not None and not label.kind.is_number
        if label and (self.sampling_type == STRATIFIED or (self.sampling_type == AUTOMATIC and nominal)):
            return _numbered(examples.values(label.name))
        return np.zeros(len(examples), np.int64)
