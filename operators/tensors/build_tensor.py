from typing import Any

import numpy as np

from operators.shared.text_step import NEEDS_WORD_VECTORS
from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods
from workbench.data.stacking import stacked
from workbench.data.tokens import Labels, places_in
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import tokens_of
from workbench.linguistics.corpus.rows import with_language
from workbench.linguistics.corpus.seen_texts import marks_of
from workbench.linguistics.language import languages
from workbench.linguistics.models.features import Features, numbers_of
from workbench.linguistics.models.tensor import Tensor
from workbench.process import AttributeName, Choice, Input, Integer, Operator, Output, Revision
from workbench.wording import Message, counted, joined, listed

TABLE, BIGRAMS, ALIGNED = "a table of relations", "word bigrams", "aligned texts"
MOST_SLICES = 2000


def _sorted(values: list[str]) -> Labels:
    """Whole numbers in their order, and other names in the alphabet's. An empty one gets -1."""
    names = tuple(sorted(set(values) - {""}, key=lambda name: name.zfill(20) if name.isdecimal() else name))
    return Labels(places_in(names, values).astype(np.int32), names)


class BuildTensor(Operator):
    """Build a tensor: a stack of tables, called slices, for DEDICOM or the cross-language models.

    From a table, each row says how much goes from someone to someone in a slice, such as mails in a month. From tokens,
    a cell counts how often one word follows another. From aligned texts, each language is a slice, in which a cell
    counts a word in a verse or another unit that all languages have. Several inputs are appended; without a slice
    attribute, each input is a slice.
    """

    key = "corpus:build_tensor"
    title = "Build Tensor"
    icon = "tensor"
    keywords = "multi-way array slices bigrams parallel corpus network"
    revisions = (Revision("0.2.0", "Dates within four months go by weeks or days."),)

    names = Input(ExampleSet, optional=True, help="For relations: a table of ids, first, and the `name` of each.")
    parts = Input(ExampleSet, "example set", growing=True, help="A table, or rows from Process Documents.")
    tensor = Output(Tensor, help="The tensor. Open it to see its slices and cells.")
    build_from = Choice(TABLE, (TABLE, BIGRAMS, ALIGNED), help="What the input is.")
    source = AttributeName("from", key="from", required=True, when={"build_from": [TABLE]}, help="Who sends.")
    target = AttributeName("to", key="to", required=True, when={"build_from": [TABLE]}, help="Who receives.")
    count = AttributeName("", when={"build_from": [TABLE]}, help="How much. If empty: `count`, or else 1 for each row.")
    slice = AttributeName(
        "", when={"build_from": [TABLE, BIGRAMS]}, help="What makes the slices, such as a date. If empty: `slice`."
    )
    years_in_a_period = Integer(
        0, at_least=0, at_most=1000, when={"build_from": [TABLE, BIGRAMS]}, help="For dates; 0 chooses a round length."
    )
    most_words = Integer(2000, at_least=2, when={"build_from": [BIGRAMS]}, help="Only the most frequent words count.")
    aligned_by = AttributeName(
        "verse", required=True, when={"build_from": [ALIGNED]}, help="Translations have the same value here."
    )
    weighting = Choice(
        "counts",
        ("counts", "logarithms"),
        when={"build_from": [TABLE, BIGRAMS]},
        help="log₂(1 + count) keeps a few busy pairs from taking all the groups.",
    )

    def run(self, parts: list[ExampleSet], names: ExampleSet | None) -> Tensor:
        rows = stacked(parts)
        self._left_out = ""
        if not len(rows):
            raise UserError("There are no rows.")
        if self.build_from == ALIGNED:
            tensor = self._of_texts(stacked([with_language(part) for part in parts]))
        else:
            slices = self._slices(rows, parts)
            tensor = self._of_table(rows, slices, names) if self.build_from == TABLE else self._of_bigrams(rows, slices)
            if self.weighting == "logarithms":
                tensor = tensor.as_logarithms()
        if not any(own.values.any() for own in tensor.cells):
            raise UserError("The tensor is empty: no row fills a cell.")
        self.context.say(joined("; ", [tensor.describe(), self._left_out]))
        return tensor

    def _slices(self, rows: ExampleSet, parts: list[ExampleSet]) -> Labels:
        if not (name := self.slice or next((name for name in rows.attributes if name.lower() == "slice"), "")):
            numbers = np.repeat(np.arange(len(parts), dtype=np.int32), list(map(len, parts)))
            return Labels(numbers, tuple(f"input {number + 1}" for number in range(len(parts))))
        attribute = rows.attribute(name)
        slices = _sorted(rows.strings(attribute.name))
        if attribute.kind is Kind.DATE and slices.names and (self.years_in_a_period or len(slices.names) > 100):
            periods = Periods.of(rows, attribute, self.years_in_a_period)
            slices = _sorted([periods.label(place) if place >= 0 else "" for place in periods.of_row.tolist()])
        if not 0 < len(slices.names) <= MOST_SLICES:
            raise UserError(
                "'{attribute}' makes {count:,} slices. It must be 1 to {most_slices:,}.",
                attribute=attribute.name,
                count=len(slices.names),
                most_slices=MOST_SLICES,
            )
        return slices

    def _of_table(self, rows: ExampleSet, slices: Labels, names: ExampleSet | None) -> Tensor:
        ends = [[name.strip() for name in rows.strings(rows.attribute(own).name)] for own in (self.source, self.target)]
        count = self.count or next((name for name in rows.attributes if name.lower() == "count"), "")
        values = numbers_of(rows, count) if count else np.ones(len(rows))
        if (values < 0).any():
            raise UserError(
                "In row {row:,}, '{attribute}' is negative.", row=np.argmax(values < 0) + 1, attribute=count
            )
        everyone = _sorted(ends[0] + ends[1])
        sources, targets = map(_sorted, ends)
        if set(sources.names) & set(targets.names):
            sources, targets = (Labels(own, everyone.names) for own in np.split(everyone.ids, 2))
        kept = (sources.ids >= 0) & (targets.ids >= 0) & (slices.ids >= 0) & (values > 0)
        if not kept.all():
            self._left_out = Message("left out {rows} with a 0 or a gap", rows=counted(int((~kept).sum()), "row"))
        axes = (
            Labels(own.ids[kept], own.names if own is slices else _named(own.names, names))
            for own in (sources, targets, slices)
        )
        return Tensor.of(("from", "to", "slice"), *axes, values=values[kept])  # type: ignore[misc]

    def _of_bigrams(self, rows: ExampleSet, slices: Labels) -> Tensor:
        tokens = tokens_of(rows)
        common = np.argsort(-np.bincount(tokens.words, minlength=len(tokens.vocabulary)), kind="stable")[
            : self.most_words
        ]
        names = tuple(tokens.vocabulary[word] for word in common)
        of_row = tokens.rows()
        words = places_in(names, tokens.vocabulary).astype(np.int32)[tokens.words]
        firsts = np.flatnonzero(
            (words[:-1] >= 0) & (words[1:] >= 0) & (np.diff(of_row) == 0) & (slices.ids[of_row[1:]] >= 0)
        )
        axes = (
            Labels(words[firsts], names),
            Labels(words[firsts + 1], names),
            Labels(slices.ids[of_row[firsts]], slices.names),
        )
        return Tensor.of(("word", "next word", "slice"), *axes, np.ones(len(firsts)))

    def _of_texts(self, rows: ExampleSet) -> Tensor:
        if rows.vectors is None:
            raise UserError(NEEDS_WORD_VECTORS.complaint("example set"))
        units = Labels.of(key.strip() for key in rows.strings(rows.attribute(self.aligned_by).name))
        row_languages = _sorted(list(map(languages.code_of, rows.strings("language"))))
        if len(row_languages.names) < 2:
            raise UserError(
                "Aligned texts need two or more values of 'language', but these have {names}.",
                names=listed(row_languages.names),
            )
        present: Any = np.zeros((len(units.names), len(row_languages.names) + 1), bool)
        present[units.ids, row_languages.ids] = ~units.missing()
        shared = present[:, :-1].all(axis=1)
        sizes = present[:, :-1].sum(axis=0)
        if shared.sum() < max(sizes.min() / 2, 2):
            examples = (
                f"{code}: {units.names[own.argmax()]}"
                for code, own in zip(row_languages.names, (present & ~shared[:, None]).T, strict=False)
                if own.any()
            )
            raise UserError(
                "The slices do not align: of {count:,} values of '{aligned_by}', {shared:,} are in all "
                "languages. Others are {examples}.",
                count=len(units.names),
                aligned_by=self.aligned_by,
                shared=shared.sum(),
                examples=listed(examples) or Message("missing"),
            )
        if not shared.all():
            self._left_out = Message(
                "left out {count:,} of '{attribute}' that a language lacks",
                count=(~shared).sum(),
                attribute=self.aligned_by,
            )
        of_row: Any = rows.vectors.rows()
        kept = shared[units.ids[of_row]] & (row_languages.ids[of_row] >= 0)
        names = tuple(name for name, wanted in zip(units.names, shared, strict=True) if wanted)
        axes = (
            Labels(rows.vectors.words[kept], rows.vectors.vocabulary),
            Labels((np.cumsum(shared, dtype=np.int32) - 1)[units.ids[of_row[kept]]], names),
            Labels(row_languages.ids[of_row[kept]], row_languages.names),
        )
        return Tensor.of(
            ("word", "unit", "language"),
            *axes,
            rows.vectors.counts[kept],
            pattern=Features.of(rows).pattern,
            marks=marks_of(rows),
        )


def _named(keys: tuple[str, ...], table: ExampleSet | None) -> tuple[str, ...]:
    """The name for each id. Where several ids have the same name, the id follows in brackets."""
    if table is None:
        return keys
    names = dict(
        zip(table.strings(next(iter(table.attributes))), table.strings(table.attribute("name").name), strict=True)
    )
    if not names.keys() & set(keys):
        raise UserError("The first column of the names holds none of the ids, such as {keys}.", keys=listed(keys[:3]))
    found = Labels.of(names.get(key) or key for key in keys)
    times = np.bincount(found.ids)[found.ids]
    return tuple(
        f"{name} ({key})" if count > 1 else name
        for key, name, count in zip(keys, found.at(slice(None)), times, strict=True)
    )
