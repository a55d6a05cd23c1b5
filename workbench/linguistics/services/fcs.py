"""CLARIN's Federated Content Search, over SRU 1.2 and 2.0."""

import re
from collections.abc import Iterator

from workbench.errors import UserError
from workbench.linguistics.formats.markup import parse_xml
from workbench.linguistics.formats.tei.elements import Element, below, name_of
from workbench.linguistics.services.client import Client, Line, Page
from workbench.linguistics.services.dwds import digest
from workbench.wording import Message

ADDRESS, PAGE_SIZE = "https://clarin.bbaw.de/fcs/kern", 250
_PAST_THE_END = "info:srw/diagnostic/1/61"
_GAP = re.compile(r"(?i)\]\s*[{?*+]|\bprox\b")


def _text(element: Element | None) -> str:
    return "" if element is None else "".join(map(str, element.itertext()))


def _first_hit(result: Element, gapped: bool) -> tuple[str, str]:
    """The text before it, and its own. BBAW marks each token by itself, so marks in a row are one hit.

    That of a query with gaps reaches to the last mark.
    """
    before, hit, between = result.text or "", "", ""
    for child in result:
        if name_of(child) == "Hit" and (gapped or not between.strip()):
            hit, between = hit + between + _text(child), child.tail or ""
        elif hit:
            between += _text(child) + (child.tail or "")
        else:
            before += _text(child) + (child.tail or "")
    return before, hit


def _line(record: Element, gapped: bool) -> Iterator[Line]:
    """One for a record, so that lines count as the service counts.

    A resource may be a whole corpus, and FCS names no texts within it. So a line's document is its sentence.
    """
    resource, result = next(below(record, "Resource"), None), next(below(record, "Result"), None)
    if resource is None or result is None:
        return
    before, hit = _first_hit(result, gapped)
    text = " ".join(_text(result).split())
    source = resource.get("pid") or resource.get("ref") or ""
    # The x stands for the hit's first letter, so that a space before it survives the squeezing.
    start = len(" ".join((before + "x").split())) - 1 if hit else 0
    end = start + len(" ".join(hit.split()))
    metadata = {"source": resource.get("ref") or source}
    for layer in below(record, "Layer"):
        if name := {"lemma": "lemmas", "pos": "tags"}.get(layer.get("id", "").rpartition("/")[2]):
            metadata[name] = " ".join(_text(span).strip("| ") or "_" for span in layer)
    key = digest(source, text)
    yield Line(f"{key}:{start}-{end}", key, text, start, end, metadata)


def fetch(client: Client, query: str, resources: str, offset: int, count: int) -> Page:
    """A query with square brackets is FCS-QL, which needs SRU 2.0. Any other is CQL, which every endpoint knows."""
    asked = {"operation": "searchRetrieve", "query": query, "startRecord": offset + 1, "maximumRecords": count}
    asked |= {"queryType": "fcs"} if query.lstrip().startswith("[") else {"version": "1.2"}
    if resources:
        asked["x-fcs-context"] = resources
    status, body = client.get("", asked)
    try:
        root = parse_xml(body, client.host)
    except UserError:
        root = None
    if root is None or name_of(root) != "searchRetrieveResponse":
        raise client.gave_no_data(status)
    lines = [line for record in below(root, "record") for line in _line(record, bool(_GAP.search(query)))]
    problems = [one for one in below(root, "diagnostic") if _PAST_THE_END not in _text(one)]
    remark = " ".join(_text(part) for one in problems for part in below(one, "message", "details"))
    if problems and not lines:
        raise client.rejected(remark or _text(problems[0]))
    total = _text(next(below(root, "numberOfRecords"), None)).strip()
    remark = " ".join(remark.split())[:200]
    if not remark and total == str(PAGE_SIZE):
        remark = Message("the service may give no more than {count} hits", count=PAGE_SIZE)
    return Page(lines, int(total) if total.isdecimal() else None, remark)
