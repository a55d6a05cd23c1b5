"""Where a query looks: the rows that it admits, and the regions whose attributes it asks about."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from workbench.data.example_set import ExampleSet
from workbench.data.periods import compared, dates_of, time_attribute
from workbench.data.tokens import Ids, Labels, Whole, runs
from workbench.errors import UserError
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.index.stretches import ROW, TEXT, UNIT, USUAL_STRUCTURES, WRITTEN_TOKEN, Part, Stretch
from workbench.linguistics.corpus.search.confines import Confine, confines_of
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.names import passing
from workbench.linguistics.corpus.search.tag_values import Written, without_corrected, written_in
from workbench.linguistics.corpus.search.tree import (
    ANY,
    OnToken,
    Query,
    Regions,
    Term,
    TokenCondition,
    not_understood,
)
from workbench.linguistics.corpus.search.type_tests import joined, layer_named
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.linguistics.formats.columns import as_labels
from workbench.linguistics.formats.inline_markup import attributes_in
from workbench.wording import Message, listed

Ranges = tuple[Ids, Ids]
"""Their first positions and their stops."""
_POINTERS = ("who", "ana", "ref", "resp", "corresp")
"""TEI writes a # before their values, which a query may leave out."""
_OF_TEXTS = ("text", "doc", "file")
"""The first of these that a corpus has gives its rows their attributes."""
_AS_WRITTEN = ("id", "language")
"""A row's attribute of this name is not the tag's."""
_TAGS_LOOKED_AT = 100
"""In each shard, for the names of their attributes."""


def _overlap(one: Ranges, other: Ranges) -> Ranges:
    bounds, partners = runs(other[1].searchsorted(one[0], "right"), other[0].searchsorted(one[1]))
    own = np.repeat(np.arange(len(one[0])), np.diff(bounds))
    return np.maximum(one[0][own], other[0][partners]), np.minimum(one[1][own], other[1][partners])


def _united(each: list[Ranges]) -> Ranges:
    if len(each) == 1:
        return each[0]
    firsts, stops = (np.sort(np.concatenate(own)) for own in zip(*each, strict=True))
    borders = np.flatnonzero(firsts[1:] >= stops[:-1])
    return np.r_[firsts[:1], firsts[borders + 1]], np.r_[stops[borders], stops[-1:]]


class Scope:
    def __init__(self, index: Index, corpus: ExampleSet, query: Query) -> None:
        self._stored = corpus if isinstance(corpus, Corpus) else None
        metadata, chosen = corpus.metadata(), None if self._stored is None else self._stored.chosen
        self.index, self.metadata, self.chosen, self._query = index, metadata, chosen, query
        """`metadata` is of the index's rows that are `chosen`, or of all."""
        self.admitted: Mask = self.for_index(self._passing_filters(), False)
        self.admits_all = bool(self.admitted.all())
        self.is_one_stream = (
            index.has_own_tokens and not metadata.is_concordance and (chosen is not None or index.is_in_order)
        )
        """As in CQP. Otherwise no match in CQL leaves its row."""
        self._columns: dict[tuple[str, str], Labels | None] = {}
        self._metadata: dict[str, Labels | None] = {}
        self._changed: dict[str, bool] = {}
        self._passing: dict[Term, Mask] = {}

    def for_index(self, values: np.ndarray, missing: object) -> np.ndarray:
        """From a value for each row of the corpus, one for each of the index."""
        if self.chosen is None or len(self.chosen) == len(self.index.places):
            return values
        found = np.full(len(self.index.places), missing, values.dtype)
        found[self.chosen] = values
        return found

    def for_corpus(self, values: np.ndarray) -> np.ndarray:
        return values if self.chosen is None else values[self.chosen]

    def corpus_rows(self, rows: Whole) -> Whole:
        return rows if self.chosen is None else self.chosen.searchsorted(rows)

    def _passing_filters(self) -> Mask:
        query, rows = self._query, np.ones(len(self.metadata), bool)
        for name, term, wanted in query.filters:
            values = self._column(self._attribute(name))
            rows &= passing(term, values.names)[values.ids] == wanted
        for bound, comparison in ((query.earliest, "greater_equal"), (query.latest, "less_equal")):
            if bound:
                rows &= compared(self.dates, comparison, bound)
        return rows

    def _attribute(self, name: str) -> str:
        """Where no text has a `date`, that name stands for what dates them, such as their `year`."""
        metadata = self.metadata
        if name == "date" and (name not in metadata or metadata.table[name].null_count == len(metadata)):
            name = found.name if (found := time_attribute(metadata)) else name
        return metadata.attribute(name).name

    def _column(self, name: str) -> Labels:
        return as_labels(self.metadata.table[name].cast(pa.large_string()).combine_chunks())

    @cached_property
    def dates(self) -> pa.ChunkedArray:
        if (attribute := time_attribute(self.metadata)) is None:
            raise UserError("The query asks for dates, but the corpus has none.")
        return dates_of(self.metadata, attribute)

    @cached_property
    def confines(self) -> list[Confine]:
        return confines_of(self._query.condition, self.of_structure)

    def of_structure(self, name: str) -> tuple[str, str] | None:
        """`text_year` as `text` and `year`."""
        cuts = [(name[:cut], name[cut + 1 :]) for cut, letter in enumerate(name) if letter == "_"]
        found = next((cut for cut in reversed(cuts) if self.has_structure(cut[0])), None)
        return None if layer_named(self.index, name) else found

    def _confined(self, part: Part) -> Ranges:
        each = []
        for confine in self.confines:
            firsts, stops = _united([self.regions(one, part) for one in confine.regions])
            each.append((np.r_[0, stops], np.r_[firsts, len(part)]) if confine.is_outside else (firsts, stops))
        return reduce(_overlap, each)

    def tokens_in(self, part: Part) -> Whole:
        """The positions in which the query looks."""
        ranges = self.admitted_ranges(part)
        return runs(*(_overlap(ranges, self._confined(part)) if self.confines else ranges))[1]

    def words_in(self, part: Part) -> Whole:
        positions = self.tokens_in(part)
        return np.asarray(positions[part.shard.is_word[part.types[positions]]])

    def searched_words(self) -> Whole:
        """Of each row of the index. Rates refer to these, so `within <text genre="news"/>` narrows them too."""
        words = self.index.row_words * self.admitted
        for part in filter(self.admits_any, self.index.parts) if self.confines else ():
            starts = part.shard.row_starts
            firsts, stops = self._confined(part)
            if np.isin(np.r_[firsts, stops], starts).all():
                words[part.rows] *= firsts.searchsorted(starts[:-1], "right") > stops.searchsorted(starts[:-1], "right")
            else:
                words[part.rows] = part.shard.hits_by_row(self.words_in(part))
        return np.asarray(words)

    def admits_any(self, part: Part) -> bool:
        return len(part) > 0 and (self.admits_all or bool(self.admitted[part.rows].any()))

    def admitted_hits(self, part: Part, hits: Hits) -> Hits:
        """Of those that each lie in one row."""
        if self.admits_all:
            return hits
        return hits.only(np.repeat(self.admitted[part.rows], part.shard.hits_by_row(hits.firsts)))

    def admitted_ranges(self, stretch: Stretch) -> Ranges:
        """Rows that follow one another are one."""
        rows = stretch.structure(ROW)
        is_filled = rows.stops > rows.firsts
        firsts, stops = rows.firsts[is_filled], rows.stops[is_filled]
        numbers = stretch.rows_at(firsts)
        is_admitted = self.admitted[numbers]
        are_joined = is_admitted[:-1] & is_admitted[1:]
        if self.index.after_gaps is not None:
            are_joined &= ~self.index.after_gaps[numbers[1:]]
        return firsts[is_admitted & ~np.r_[False, are_joined]], stops[is_admitted & ~np.r_[are_joined, False]]

    def has_structure(self, name: str) -> bool:
        return name in self.index.structure_names or name in USUAL_STRUCTURES or name in (ROW, UNIT, WRITTEN_TOKEN)

    def structure_named(self, name: str, at: int) -> str:
        if not self.has_structure(name):
            name = next((one for one in self.index.structure_names if one.lower() == name.lower()), name.lower())
        if not self.has_structure(name):
            names = listed(dict.fromkeys([*self.index.structure_names, "s", "p", "text"]), 30)
            advice = Message("The corpus has no structure '{name}', only {names}.", name=name, names=names)
            raise not_understood(self._query.text, at, advice)
        return name

    def regions(self, regions: Regions, stretch: Stretch) -> Ranges:
        firsts, stops, _ = self.with_sides(regions, stretch)
        own = slice(None) if regions.are_empty is None else (firsts == stops) == regions.are_empty
        return firsts[own], stops[own]

    def with_sides(self, regions: Regions, stretch: Stretch) -> tuple[Ids, Ids, Ids]:
        """Their first positions, their stops, and their `Structure.leans_back`."""
        name = self.structure_named(regions.structure, regions.at)
        names = self._with_inner(name) if regions.at_any_depth else [name]
        each = []
        for structure in map(stretch.structure, names):
            leans_back = np.zeros(len(structure.firsts), bool) if structure.leans_back is None else structure.leans_back
            own = slice(None) if regions.test is None else self.passes(structure.name, regions.test, stretch, names)
            each.append((structure.firsts[own], structure.stops[own], leans_back[own]))
        if len(each) == 1:
            return each[0]
        firsts, stops, leans_back = map(np.concatenate, zip(*each, strict=True))
        order = np.argsort(firsts, kind="stable")
        outermost = order[firsts[order] >= np.r_[0, np.maximum.accumulate(stops[order])][:-1]]
        return firsts[outermost], stops[outermost], leans_back[outermost]

    def _with_inner(self, name: str) -> list[str]:
        """A `div` inside a `div` is a `div1`."""
        return [name, *(one for one in self.index.structure_names if regex.fullmatch(rf"{regex.escape(name)}\d+", one))]

    def passes(self, structure: str, test: TokenCondition, stretch: Stretch, kin: Sequence[str] = ()) -> Mask:
        """For each region. An attribute may be one that only its `kin` have."""
        if isinstance(test, OnToken):
            return joined(test.how, *(self.passes(structure, own, stretch, kin) for own in (test.first, test.second)))
        if test == ANY:
            return np.ones(len(stretch.structure(structure).firsts), bool)
        if not isinstance(test, Term):
            advice = Message('Write a structure as <s>, </s> or <s/>, or with a condition as <text year="1900">.')
            raise not_understood(self._query.text, max(self._query.text.find(f"<{structure}"), 0), advice)
        written = self._written(stretch, structure, test.layer)
        if test.layer in _POINTERS and not test.comparison:
            test = replace(test, values=(*test.values, *(f"#{value}" for value in test.values)))
        found = passing(test, written.names)[written.ids]
        is_texts_id = test.layer == "id" and USUAL_STRUCTURES.get(structure) == TEXT
        has_files_name = "#" in "".join([*test.values, test.pattern.pattern if test.pattern else ""])
        if len(lacking := written.lacking) and (of_rows := self._otherwise(structure, test.layer, test.at, kin)):
            if test not in self._passing:
                of_rows = self._own_ids(of_rows) if is_texts_id and not has_files_name else of_rows
                self._passing[test] = passing(test, of_rows.names)[of_rows.ids]
            found[lacking] = self._passing[test][stretch.rows_at(stretch.structure(structure).firsts[lacking])]
        return found

    def _written(self, stretch: Stretch, structure: str, attribute: str) -> Written:
        """What a text's tag says gives way to metadata that a table or a correction has changed."""
        written = written_in(stretch, structure, attribute)
        is_of_texts = structure == next((one for one in _OF_TEXTS if one in self.index.structure_names), None)
        if not is_of_texts or not self._is_changed(attribute) or (of_rows := self._of_rows(attribute)) is None:
            return written
        regions, rows = stretch.structure(structure), stretch.structure(ROW)
        whole = np.flatnonzero(np.isin(regions.firsts, rows.firsts) & np.isin(regions.stops, rows.stops))
        return without_corrected(written, whole, of_rows.take(stretch.rows_at(regions.firsts[whole])))

    def _is_changed(self, attribute: str) -> bool:
        if attribute not in self._changed:
            name = self._named(attribute) or ("date" if attribute == "year" and "date" in self.metadata else "")
            is_comparable = bool(name) and attribute not in _AS_WRITTEN
            if self._stored is None:  # Rows in memory do not know what was done to them.
                self._changed[attribute] = is_comparable and not self.metadata.is_concordance
            else:
                self._changed[attribute] = is_comparable and self._stored.has_changed(name)
        return self._changed[attribute]

    def _own_ids(self, ids: Labels) -> Labels:
        """Of each row, what its file calls its text: `a` of the document `dev.conllu#a`. A table's rows keep theirs."""
        if "offset" not in self.metadata or (documents := self._of_rows("document")) is None:
            return ids
        return documents.renamed(name.partition("#")[2] or name for name in documents.names)

    def values(self, structure: str, attribute: str, at: int, stretch: Stretch) -> Labels:
        """Of each region: what its tag says, or else the attribute of the row in which it starts."""
        written = self._written(stretch, structure, attribute)
        values = Labels(written.ids, tuple(written.names.to_pylist()))
        if len(written.lacking) and (of_rows := self._otherwise(structure, attribute, at)):
            return values.unless(values.missing(), of_rows.take(stretch.rows_at(stretch.structure(structure).firsts)))
        return values

    def _otherwise(self, structure: str, attribute: str, at: int, kin: Sequence[str] = ()) -> Labels | None:
        """The attribute of the rows, for regions whose tags lack it. It must be somewhere."""
        if (structure, attribute) not in self._columns:
            is_its_own = attribute == "id" and USUAL_STRUCTURES.get(structure) != TEXT
            of_rows, written = (
                None if is_its_own else self._of_rows(attribute),
                (written_in(part, name, attribute) for name in kin or [structure] for part in self.index.parts),
            )
            if of_rows is None and all(len(own.lacking) == len(own.ids) for own in written):
                raise not_understood(self._query.text, at, self._on_missing(attribute, kin or [structure]))
            self._columns[structure, attribute] = of_rows
        return self._columns[structure, attribute]

    def _on_missing(self, attribute: str, kin: Sequence[str]) -> Message:
        if USUAL_STRUCTURES.get(kin[0]) == TEXT:
            return Message(
                "No <{structure}> has an attribute '{name}'. The texts have {names}.",
                structure=kin[0],
                name=attribute,
                names=listed((name for name in self.metadata.attributes if name not in ("text", "offset")), 30),
            )
        each = (part.structure(name).tags for name in kin for part in self.index.parts)
        tags = (tag for own in each if own for tag in own.names[:_TAGS_LOOKED_AT].to_pylist())
        if not (names := dict.fromkeys(name for tag in tags for name in attributes_in(tag))):
            return Message("No <{structure}> has any attributes.", structure=kin[0])
        return Message(
            "No <{structure}> has an attribute '{name}', only {names}.",
            structure=kin[0],
            name=attribute,
            names=listed(names, 30),
        )

    def _of_rows(self, attribute: str) -> Labels | None:
        if attribute not in self._metadata:
            self._metadata[attribute] = self._read_of_rows(attribute)
        return self._metadata[attribute]

    def _named(self, attribute: str) -> str:
        """The rows' attribute that a query means by this name, if there is one."""
        names = {name.casefold().replace(" ", "_"): name for name in self.metadata.attributes if name != "text"}
        return names.get(attribute.casefold(), "")

    def _read_of_rows(self, attribute: str) -> Labels | None:
        if name := self._named(attribute):
            values = self._column(name)
        elif attribute == "year" and time_attribute(self.metadata):
            values = as_labels(pc.replace_substring_regex(self.dates, r"(\d)-.*", r"\1").combine_chunks())
        else:
            return None
        return Labels(self.for_index(values.ids, 0), values.names or ("",))
