"""The operators that make one table of several."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from operators.shared.changes_table import columns_of
from workbench.data.attributes import ID, LABEL, REGULAR, TEXT_ROLE, Attribute, Kind
from workbench.data.columns import combined, encoded_keys
from workbench.data.conditions import as_mask
from workbench.data.example_set import ExampleSet
from workbench.data.namesakes import repeated_rows, with_distinct_documents
from workbench.data.stacking import stacked
from workbench.data.tokens import Whole, runs, starts_of
from workbench.errors import UserError
from workbench.linguistics.corpus.chosen_words import OWN_WORDS
from workbench.linguistics.corpus.remnants import with_documents, without_documents
from workbench.linguistics.corpus.word_counts import with_further_words
from workbench.linguistics.models.features import latent_attributes
from workbench.process import TEXT, TOKENS, WORD_VECTORS, Boolean, Choice, Input, Operator, Output, Pairs
from workbench.process.traits import OF_ATTRIBUTES
from workbench.wording import Message, counted, joined, listed

MOST_JOINED = 50_000_000
_ANY = (TEXT, TOKENS, WORD_VECTORS)


class Append(Operator):
    """Put tables one below another.

    Attributes and words are matched by name. An attribute that only some have is missing in the rows of the others.
    The text and the label are matched by their role.
    """

    key = "append"
    title = "Append"
    icon = "append"
    keywords = "concatenate merge combine rows stack"
    tolerates: ClassVar[Mapping[str, str | None]] = {
        "merge_type": "all|0",
        "datamanagement": None,
        "data_management": None,
    }

    parts = Input(ExampleSet, "example set", growing=True, help="The tables, in their order.")
    merged_set = Output(ExampleSet, passes=(*_ANY, *OF_ATTRIBUTES), help="All their rows.")

    def run(self, parts: list[ExampleSet]) -> ExampleSet:
        facts = [Message("{sizes} rows", sizes=" + ".join(f"{len(part):,}" for part in parts))]
        latent = {(one.name, one.origin) for part in parts for one in latent_attributes(part) if one.origin}
        if len(latent) > len(dict(latent)):
            facts.append(Message("the topics or factors are of several models, so one column holds different ones"))
        if len(labels := dict.fromkeys(one.name for part in parts if (one := part.with_role(LABEL)))) > 1:
            facts.append(Message("the labels {names} have become one", names=listed(labels)))
        if repeated := repeated_rows(parts):
            facts.append(Message("an earlier input has {count:,} of them too, which now count twice", count=repeated))
        self.context.say(joined("; ", facts))
        parts = _with_one_name(_with_one_name(parts, TEXT_ROLE), LABEL)
        merged = stacked(with_distinct_documents(list(map(with_documents, _with_all_words(parts)))))
        return merged if any("document" in part for part in parts) else without_documents(merged)


def _with_one_name(parts: list[ExampleSet], role: str) -> list[ExampleSet]:
    """The attributes with this role get the first one's name, since only one can have the role in the end."""
    names = [one.name for part in parts if (one := part.with_role(role))]

    def renamed(part: ExampleSet) -> ExampleSet:
        if not (own := part.with_role(role)) or own.name == names[0]:
            return part
        if names[0] in part:
            raise UserError(
                "The role {role} belongs to '{name}' in one input and to '{other}' in another. Set it alike.",
                role=role,
                name=names[0],
                other=own.name,
            )
        return part.with_table(part.table.rename_columns({own.name: names[0]}))

    return list(map(renamed, parts))


def _with_all_words(parts: list[ExampleSet]) -> list[ExampleSet]:
    """A word that was pruned in only some of them is counted there again."""
    vocabularies = {part.vectors.vocabulary for part in parts if part.vectors}
    if len(vocabularies) < 2:
        return parts
    words = sorted(set().union(*vocabularies))

    def completed(part: ExampleSet) -> ExampleSet:
        if part.vectors is None or part.tokens is None:
            return part
        return replace(part, vectors=with_further_words(part, words))

    return list(map(completed, parts))


def _common_kind(one: Attribute, other: Attribute) -> Kind:
    """The number 7 meets 7.0, and the name 7."""
    if one.kind is other.kind:
        return one.kind
    return Kind.REAL if one.kind.is_number and other.kind.is_number else Kind.NOMINAL


def _check_spelling(texts: pa.ChunkedArray, numbers: pa.ChunkedArray, name: str) -> None:
    """A table that had only 3.20 and 4.1 was read as numbers. Its 3.2 must not meet another table's 3.2."""
    padded = pc.unique(texts.filter(pc.match_substring_regex(texts, r"^[0-9]{1,9}\.[0-9]{0,8}[1-9]0{1,8}$")))
    if lost := padded.filter(pc.is_in(padded.cast(pa.float64()), pc.unique(numbers))).to_pylist():
        raise UserError(
            "'{name}' was read as numbers, so that {text} cannot be told from {number}. "
            "Read it as text, as the other table's key is.",
            name=name,
            text=lost[0],
            number=lost[0].rstrip("0"),
        )


def _keys_alike(sides: list[tuple[Attribute, pa.ChunkedArray]], kind: Kind) -> list[pa.ChunkedArray]:
    """Beside integers, 007 is 7."""
    columns = [_as_key(values, kind) for _, values in sides]
    for side, ((own, texts), (other, numbers)) in enumerate([sides, sides[::-1]]):
        if own.kind is Kind.NOMINAL and other.kind is Kind.REAL:
            _check_spelling(texts, numbers, other.name)
        if own.kind is Kind.NOMINAL and other.kind is Kind.INTEGER:
            bare = pc.replace_substring_regex(texts, r"^0+([0-9]+)$", r"\1")
            if len(pc.unique(bare)) == len(pc.unique(texts)):
                columns[side] = bare
    return columns


def _as_key(values: pa.ChunkedArray, kind: Kind) -> pa.ChunkedArray:
    try:
        return values.cast(kind.arrow_type)
    except pa.ArrowInvalid:
        raise UserError("One key is real, and the other has integers that are too long to compare with it.") from None


def _key_numbers(left: ExampleSet, right: ExampleSet, keys: tuple[list[Attribute], ...]) -> tuple[Whole, Whole, int]:
    """Rows with equal keys have one number, up to the third value, which stands for a missing key."""
    codes, is_missing = [], np.zeros(len(left) + len(right), bool)
    for one, other in zip(*keys, strict=True):
        kind = _common_kind(one, other)
        parts = _keys_alike([(one, left.table[one.name]), (other, right.table[other.name])], kind)
        places, distinct = encoded_keys(pa.chunked_array([own for one in parts for own in one.chunks], kind.arrow_type))
        is_empty = distinct.is_null() if kind.is_number else pc.equal(distinct, "").fill_null(True)
        is_missing |= as_mask(is_empty)[places]
        codes.append((places, len(distinct)))
    numbers, count = combined(codes, len(is_missing))
    numbers[is_missing] = count
    return numbers[: len(left)], numbers[len(left) :], count


def _remark_on_repeats(side: ExampleSet, taken: Whole) -> str:
    repeated = np.count_nonzero(np.bincount(taken[taken >= 0]) > 1) if side.texts else 0
    if not repeated:
        return ""
    return Message("texts with several partners, whose words now count several times: {count:,}", count=repeated)


class Join(Operator):
    """Put side by side the rows of two tables that have the same key, such as lines and the facts about their authors.

    A row whose key is missing has no partner. The rows keep the order of the left table, and the tokens and word
    vectors of whichever has the text.
    """

    key = "join"
    other_keys = ("concurrency:join",)
    title = "Join"
    icon = "join"
    keywords = "merge combine lookup metadata columns"

    left = Input(ExampleSet, help="The first table.")
    right = Input(ExampleSet, help="The second table.")
    join = Output(ExampleSet, may=_ANY, help="A row for each pair.")
    join_type = Choice(
        "inner",
        ("inner", "left", "right", "outer"),
        numbered=True,
        help="Whose rows stay without a partner: none, one table's, or all.",
    )
    use_id_attribute_as_key = Boolean(True, help="Pair the rows by their ids.")
    key_attributes = Pairs(
        columns=("left attribute", "right attribute"),
        required=True,
        when={"use_id_attribute_as_key": [False]},
        help="The attributes that must be equal.",
    )
    remove_double_attributes = Boolean(
        True,
        preset=False,
        help="Of two attributes with one name, keep only the left. Otherwise the right gets _from_ES2.",
    )
    keep_both_join_attributes = Boolean(False, expert=True, help="Keep the right table's key too.")

    def run(self, left: ExampleSet, right: ExampleSet) -> ExampleSet:
        keys = self._keys(left, 0), self._keys(right, 1)
        of_left, of_right, unpaired = self._pairs(*_key_numbers(left, right, keys))
        found = Message(
            "{rows}; without a partner: {left:,} left, {right:,} right",
            rows=counted(len(of_left), "row"),
            left=unpaired[0],
            right=unpaired[1],
        )
        self.context.say(
            joined("; ", [found, _remark_on_repeats(*((left, of_left) if left.texts else (right, of_right)))])
        )
        are_empty = {name for name in left.attributes if left.table[name].null_count == len(left)}
        left, right = left.take(of_left), right.take(of_right)
        columns: dict[Attribute, Any] = {}
        for attribute, values in columns_of(left).items():
            other = keys[1][keys[0].index(attribute)] if attribute in keys[0] else None
            if other and other.learnt_from:  # Words that know the labels pass that on to those that they choose.
                attribute = replace(attribute, origin=other.origin, learnt_from=other.learnt_from)
            if other and (of_left < 0).any():
                attribute = replace(attribute, kind=_common_kind(attribute, other))
                values = pc.coalesce(attribute.column(values), attribute.column(right.table[other.name]))
            columns[attribute] = values
        for attribute, values in columns_of(right).items():
            is_key, name = attribute in keys[1], attribute.name
            if is_key and not self.keep_both_join_attributes:
                continue
            if not is_key and name in are_empty:
                columns = {one: own for one, own in columns.items() if one.name != name}
            elif not is_key and name in left and self.remove_double_attributes:
                continue
            while name in {one.name for one in columns}:
                name += "_from_ES2"
            role = REGULAR if left.with_role(attribute.role) else attribute.role
            # The right table's clusters need not be those of the left one's texts.
            known = tuple(one for one in attribute.learnt_from if one != OWN_WORDS or not left.texts)
            columns[replace(attribute, name=name, role=role, learnt_from=known)] = values
        return replace(left if left.texts or not right.texts else right, table=ExampleSet.of(columns).table)

    def _keys(self, examples: ExampleSet, side: int) -> list[Attribute]:
        if not self.use_id_attribute_as_key:
            return [examples.attribute(pair[side]) for pair in self.key_attributes]
        if identifier := examples.with_role(ID):
            return [identifier]
        if side == 0:
            raise UserError("The left table has no id. Switch off 'use id attribute as key', and name the keys.")
        raise UserError("The right table has no id. Switch off 'use id attribute as key', and name the keys.")

    def _pairs(self, left: Whole, right: Whole, missing: int) -> tuple[Whole, Whole, tuple[int, int]]:
        """The rows of both sides, with -1 for no partner, and how many of each side have none."""
        in_left, in_right = (np.bincount(side, minlength=missing + 1) for side in (left, right))
        starts = starts_of(in_right)
        in_left[missing] = in_right[missing] = 0
        partners, alone = in_right[left], np.flatnonzero(in_left[right] == 0)
        if (size := int(partners.sum())) > MOST_JOINED:
            raise UserError("The join would have {size:,} rows, since its keys repeat in both tables.", size=size)
        by_key = np.r_[np.argsort(right, kind="stable"), -1]
        firsts = np.where(partners > 0, starts[left], len(right))
        times = np.maximum(partners, 1) if self.join_type in ("left", "outer") else partners
        of_left, of_right = np.repeat(np.arange(len(left)), times), by_key[runs(firsts, firsts + times)[1]]
        if self.join_type in ("right", "outer"):
            of_left, of_right = np.r_[of_left, np.full(len(alone), -1)], np.r_[of_right, alone]
        return of_left, of_right, (int((partners == 0).sum()), len(alone))
