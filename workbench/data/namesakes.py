"""Two corpora may each have a file of one name. Put together, they must stay two documents."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet

Stretches = dict[str, list[tuple[int, str]]]
"""For each document, its lines and where they start in it, in that order."""
_LEAST_SHARED = 10
"""Characters, for two lines to tell anything."""


def _renamed(part: ExampleSet, clashing: set[str], taken: set[str], number: int) -> ExampleSet:
    ending = next(f"~{one}" for one in count(number) if all(f"{name}~{one}" not in taken for name in clashing))
    ids, documents = part.strings("id"), part.strings("document")
    for row, document in enumerate(documents):
        if document in clashing:
            # A hit's id ends in its place, by which it is found again.
            key, colon, place = ids[row].rpartition(":") if part.is_concordance else ("", "", "")
            ids[row] = f"{key}{ending}:{place}" if colon else ids[row] + ending
            documents[row] += ending
    named = (replace(part.attributes[name], kind=Kind.NOMINAL) for name in ("id", "document"))
    return part.with_columns(dict(zip(named, (ids, documents), strict=True)))


def _texts_by_id(part: ExampleSet) -> Iterator[tuple[str, int]]:
    return zip(part.strings("id"), map(hash, part.strings(part.texts[0].name)), strict=True)


def _stretches(lines: ExampleSet) -> Stretches:
    found: Stretches = {}
    if "offset" in lines and lines.attributes["offset"].kind is Kind.INTEGER:
        columns = lines.strings("document"), lines.values("offset"), lines.strings(lines.texts[0].name)
        for document, offset, text in zip(*columns, strict=True):
            if offset is not None:
                found.setdefault(document, []).append((offset, text))
    return {document: sorted(own) for document, own in found.items()}


def _agree(earlier: list[tuple[int, str]], later: list[tuple[int, str]]) -> bool | None:
    """Whether the first lines that cover the same place have the same text there. None if no two do."""
    for offset, text in later:
        after = bisect_right(earlier, (offset, ""))
        for start, other in earlier[max(after - 1, 0) : after + 1]:
            first, stop = max(start, offset), min(start + len(other), offset + len(text))
            if stop - first >= _LEAST_SHARED or (start == offset and stop > first):
                return other[first - start : stop - start] == text[first - offset : stop - offset]
    return None


def _clashing_lines(earlier: Stretches, later: Stretches) -> set[str]:
    """If most documents that can be compared differ, the corpora are two, and those that cannot differ too."""
    verdicts = {document: _agree(earlier[document], later[document]) for document in earlier.keys() & later.keys()}
    told = [verdict for verdict in verdicts.values() if verdict is not None]
    otherwise = 2 * sum(told) >= len(told)
    return {document for document, verdict in verdicts.items() if not (otherwise if verdict is None else verdict)}


def with_distinct_documents(parts: list[ExampleSet]) -> list[ExampleSet]:
    """Where an id or a place in a document stands for two texts, the later document is renamed."""
    if len(parts) < 2:
        return parts
    named = [part for part in parts if "id" in part and "document" in part and part.texts]
    taken = {document for part in named for document in part.strings("document")}
    texts: dict[str, int] = {}
    lines: Stretches = {}
    distinct = []
    for number, part in enumerate(parts, 1):
        if any(part is one for one in named):
            if part.is_concordance:
                clashing = _clashing_lines(lines, _stretches(part))
            else:
                rows = zip(part.strings("document"), _texts_by_id(part), strict=True)
                clashing = {document for document, (key, text) in rows if texts.get(key, text) != text}
            if clashing:
                part = _renamed(part, clashing, taken, number)
                taken.update(part.strings("document"))
            if part.is_concordance:
                lines |= {name: sorted(lines.get(name, []) + own) for name, own in _stretches(part).items()}
            else:
                texts = dict(_texts_by_id(part)) | texts
        distinct.append(part)
    return distinct


def repeated_rows(parts: list[ExampleSet]) -> int:
    """How many have the id and the text of a row in an earlier part."""
    named = [part for part in parts if "id" in part and part.texts]
    seen, found = set[tuple[str, int]](), 0
    for part in named if len(named) > 1 else ():
        own = list(_texts_by_id(part))
        found += sum(row in seen for row in own)
        seen.update(own)
    return found
