"""What all queries share: the form of a concordance, and how hits are sampled."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import ID, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.wording import Message, counted

IDENTIFIER = Attribute("id", Kind.NOMINAL, ID)
DOCUMENT = Attribute("document", Kind.NOMINAL)
RUNNING_TEXT = Attribute("text", Kind.TEXT, TEXT_ROLE)
OFFSET = Attribute("offset", Kind.INTEGER)
"""Where a row's text starts in its document."""
METADATA = ("date", "genre", "author", "title", "source")
MOST_HITS, MOST_CHARACTERS = 5_000_000, 2_000_000_000
_SAMPLE = "sample"
Extra = TypeVar("Extra")


def metadata_attribute(name: str) -> Attribute:
    return Attribute(name, Kind.DATE if name == "date" else Kind.NOMINAL)


@dataclass(frozen=True, slots=True)
class Hit(Generic[Extra]):
    id: str
    document: str
    text: str
    start: int
    end: int
    offset: int | None
    extra: Extra
    """Whatever else the finder of the hit needs to know about it later."""


def marks_hits(rows: ExampleSet) -> bool:
    has_bounds = all(name in rows and rows.attributes[name].kind is Kind.INTEGER for name in ("start", "end"))
    return has_bounds and [text.name for text in rows.texts] == ["text"]


def hit_id(key: str, start: int, end: int) -> str:
    """From the key of a document and the hit's place in it, so that neither context nor sample can change it."""
    return f"{key}:{start}-{end}"


def places_by_id(lines: ExampleSet) -> tuple[pa.Array, Whole] | None:
    """For lines without offsets: the key of the row that each is from, and where it starts in that, if its id tells."""
    if "id" not in lines or not len(lines) or not lines.is_concordance or lines.attributes["id"].kind.is_number:
        return None
    found = pc.extract_regex(lines.table["id"].combine_chunks(), r"(?s)^(?P<key>.*):(?P<start>\d{1,9})-\d+(?:\+\d+)?$")
    if found.null_count:
        return None
    starts = found.field("start").cast(pa.int64()).to_numpy() - lines.hits()[0]
    return (found.field("key"), starts) if starts.min() >= 0 else None


def row_keys(examples: ExampleSet) -> list[str]:
    """A key for each row that does not depend on its place: its id, or else a hash of its text and metadata."""
    identifier = examples.with_role(ID)
    if identifier:
        keys = examples.strings(identifier.name)
    else:
        names = [examples.texts[0].name, *(name for name in ("id", "document", "start", *METADATA) if name in examples)]
        keys = [sampling_key(0, "\0".join(row)).hex() for row in zip(*map(examples.strings, names), strict=True)]
    return made_unique(keys)


def made_unique(keys: Iterable[str]) -> list[str]:
    """The second of equal keys gets ~2, the third ~3."""
    seen: Counter[str] = Counter()
    distinct = []
    for key in keys:
        seen[key] += 1
        distinct.append(key if seen[key] == 1 else f"{key}~{seen[key]}")
    return distinct


def sampling_key(seed: int, identifier: str) -> bytes:
    """A sample holds the hits with the lowest keys, so a larger sample holds a smaller one."""
    return hashlib.blake2b(f"{seed} {identifier}".encode(), digest_size=8).digest()


def as_sample(lines: ExampleSet) -> ExampleSet:
    """Marked as a sample, in which a line that looks like a labelled one may be its twin."""
    return lines.with_columns({replace(text, origin=_SAMPLE): lines.table[text.name] for text in lines.texts})


def is_sample(lines: ExampleSet) -> bool:
    return any(text.origin == _SAMPLE for text in lines.texts)


def check_amount(hits: int, characters: int = 0) -> None:
    if hits > MOST_HITS or characters > MOST_CHARACTERS:
        raise UserError(
            "The query finds more than {hits:,} hits or {gigabytes} GB of text. Narrow it, or set a "
            "sample size or a smaller context.",
            hits=MOST_HITS,
            gigabytes=MOST_CHARACTERS // 10**9,
        )


def collect(hits: Iterable[Hit[Extra]], sample_size: int, seed: int) -> tuple[list[Hit[Extra]], int]:
    """The sample, in the order of the corpus, and the number of all hits."""
    total = characters = 0

    def numbered() -> Iterable[tuple[int, Hit[Extra]]]:
        nonlocal total, characters
        for total, hit in enumerate(hits, 1):
            characters += len(hit.text) if not sample_size or total <= sample_size else 0
            check_amount(min(total, sample_size or total), characters)
            yield total, hit

    kept = (
        heapq.nsmallest(sample_size, numbered(), lambda pair: sampling_key(seed, pair[1].id))
        if sample_size
        else numbered()
    )
    return [hit for _, hit in sorted(kept, key=lambda pair: pair[0])], total


def concordance(hits: Sequence[Hit[Any]], metadata: Mapping[Attribute, Any]) -> ExampleSet:
    """The hits with their metadata. The usual attributes are always there, if need be without values."""
    own = {
        IDENTIFIER: [hit.id for hit in hits],
        DOCUMENT: [hit.document for hit in hits],
        RUNNING_TEXT: [hit.text for hit in hits],
        Attribute("match", Kind.NOMINAL): [hit.text[hit.start : hit.end] for hit in hits],
        Attribute("start", Kind.INTEGER): [hit.start for hit in hits],
        Attribute("end", Kind.INTEGER): [hit.end for hit in hits],
    }
    usual = {metadata_attribute(name): [None] * len(hits) for name in METADATA}
    return ExampleSet.of(own | usual).with_columns({**metadata, OFFSET: [hit.offset for hit in hits]})


def summary(query: str, kept: Sequence[Hit[Any]], total: int, document_count: int = 0) -> str:
    if not total:
        return Message("no hits for {query}", query=query)
    hits = counted(len(kept), "hit")
    documents = counted(document_count or len({hit.document for hit in kept}), "document")
    if len(kept) == total:
        return Message("{hits} in {documents}", hits=hits, documents=documents)
    return Message("{hits} in {documents}, sampled from {total:,}", hits=hits, documents=documents, total=total)


def shortened(text: str, left: int, start: int, end: int, right: int, most: int) -> tuple[int, int]:
    """The context with at most `most` characters on each side, cut between words where there are spaces."""
    if start - left > most:
        left = text.find(" ", start - most - 1, start) + 1 or start - most
    if right - end > most:
        right = cut if (cut := text.rfind(" ", end, end + most + 1)) >= 0 else end + most
    return left, right
