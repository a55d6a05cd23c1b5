"""XML of a project's own design. Its elements get the names of TEI by what they hold, and are read as such."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from lxml import etree

from workbench.linguistics.formats.collection import NoText
from workbench.linguistics.formats.listing import DESCRIBES_THE_CORPUS
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Origin, Paragraph
from workbench.linguistics.formats.records import NAMES_OF_FIELDS, NAMES_OF_TEXT, origins_of
from workbench.linguistics.formats.tei.elements import Element, name_of, text_in
from workbench.linguistics.formats.tei.reading_text import Reader
from workbench.linguistics.formats.web_pages import without_html

_AS_IN_TEI = {
    other: name
    for name, others in {
        "w": "w word tok token wf pc punct",
        "s": "s sent sentence",
        "u": "u utt utterance turn sp speech",
        "p": "p para paragraph par",
        "lb": "lb br",
    }.items()
    for other in others.split()
}
_KEPT_AS_THEY_ARE = frozenset(
    "note speaker stage del fw pb choice sic corr orig reg app lem rdg pause vocal gap l div head hi".split()
)
_DOCUMENTS = frozenset("text doc document article item entry record post letter story essay tweet review".split())
_HEADERS = frozenset("header teiheader meta metadata info fileinfo".split())
_FIELDS = NAMES_OF_FIELDS | frozenset("id docno year genre lang language source url category label".split())
_ATTRIBUTES_OF_TOKENS = {"lemma": ("lemma", "lem", "hw", "base"), "pos": ("pos", "tag", "c5", "postag", "xpos")}
_NAMES_OF_FORMS = ("form", "word", "text")
_AS_WRITTEN = ("orig", "original", "sic", "i", "selection")
_CORRECTED = ("corr", "correction", "reg", "target", "c", "tag")
_MOST_WORDS_OF_A_FIELD = 3


def _name(element: Element) -> str:
    return name_of(element).lower()


def _text(element: Element) -> str:
    return " ".join(text_in(element).split())


def _attributes(element: Element) -> dict[str, str]:
    own = ((str(key).rpartition("}"), str(value)) for key, value in element.items())
    return {name: value for (space, _, name), value in own if "XMLSchema" not in space}


def _has_own_text(element: Element) -> bool:
    return any(text and not text.isspace() for text in (element.text, *(child.tail for child in element)))


def _documents(element: Element) -> list[Element]:
    """The elements that are repeated with attributes or fields of their own, or else the whole."""
    children = [child for child in element if _name(child) not in _HEADERS]
    if _has_own_text(element) or not children:
        return [element]
    name, count = Counter(map(_name, children)).most_common(1)[0]
    alike = [child for child in children if _name(child) == name]
    others = [child for child in children if _name(child) != name]
    if name in _AS_IN_TEI or name in _KEPT_AS_THEY_ARE or name in ("chapter", "section"):
        return [element]
    if count > 1 and all(_name(other) in _FIELDS or (len(other) == 0 and len(_text(other)) < 200) for other in others):
        if name in _DOCUMENTS or all(child.keys() or len(child) for child in alike):
            return [one for child in alike for one in ([child] if name in _DOCUMENTS else _documents(child))]
        return [element]
    inner = [_documents(child) for child in children if len(child)]
    repeated = [one for found in inner if len(found) > 1 for one in found]
    if repeated and 2 * sum(len(_text(one)) for one in repeated) > len(_text(element)):
        return repeated if all(len(found) > 1 for found in inner) else [element]
    if len(element) == 1:
        return _documents(children[0])
    return [element]


def _field_names(documents: list[Element]) -> set[str]:
    """Of the elements that describe a document: those with a usual name, and short ones that it has only once."""
    words: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    repeated = set()
    for document in documents:
        own = Counter(_name(child) for child in document)
        repeated |= {name for name, count in own.items() if count > 1 or _has_own_text(document)}
        counts += own
        for child in document:
            words[_name(child)] += len(_text(child).split()) + len(_text(child)) // 40
    longest = max(words, key=words.__getitem__, default="")
    short = {name for name in counts if words[name] <= _MOST_WORDS_OF_A_FIELD * counts[name]} - repeated - {longest}
    return (short - {*NAMES_OF_TEXT, *_AS_IN_TEI, *_KEPT_AS_THEY_ARE}) | _FIELDS


def _described_by(header: Element) -> dict[str, str]:
    fields = {}
    for element in header.iter():
        own = _attributes(element)
        if "name" in own and (value := own.get("content") or own.get("value") or _text(element)):
            fields[own["name"]] = value
        elif element is header:
            fields |= own
        elif not len(element):
            fields.setdefault(_name(element), _text(element) or own.get("value", ""))
    return fields


def _take_fields(document: Element, names: set[str]) -> dict[str, str]:
    """They are emptied, so that they are not read as text."""
    fields: dict[str, str] = {}
    for outer in reversed(list(document.iterancestors())):
        fields |= {name: value for name, value in _attributes(outer).items() if name != "id"}
    fields |= _attributes(document)
    for child in document:
        name = _name(child)
        is_header = name in _HEADERS or (name == "head" and any(_name(part) in _FIELDS | _HEADERS for part in child))
        if is_header:
            fields |= _described_by(child)
        elif name in names and name not in fields:
            fields["id" if name == "docno" else name] = _text(child) or child.get("value", "")
        else:
            continue
        child.clear(keep_tail=True)  # type: ignore[call-arg]
    return fields


def _unpack_html(document: Element, selection: Selection) -> None:
    for element in [one for one in document.iter() if not len(one) and "<" in (one.text or "")]:
        if (text := without_html(element.text or "", selection)) != element.text:
            element.text = None
            for paragraph in text.split(BETWEEN_PARAGRAPHS):
                etree.SubElement(element, "p").text = "".join(filter(str.isprintable, paragraph.replace("\n", " ")))


def _as_token(token: Element) -> None:
    """Its form and labels may be attributes, as in TIGER-XML, or elements within it, as CoreNLP writes them."""
    own = {key.lower(): value for key, value in _attributes(token).items()}
    if not _has_own_text(token) and any(_name(child) in _NAMES_OF_FORMS for child in token):
        own |= {_name(child): _text(child) for child in token}
        del token[:]
    for attribute, names in _ATTRIBUTES_OF_TOKENS.items():
        token.set(attribute, next(filter(None, map(own.get, names)), ""))
    if not _text(token):
        token.text = next(filter(None, map(own.get, _NAMES_OF_FORMS)), None)


def _is_correction(parent: Element) -> bool:
    """Of a learner's error. What the learner wrote is the text."""
    if len(parent) != 2 or parent.tag == "choice" or _has_own_text(parent):
        return False
    return _name(parent[0]) in _AS_WRITTEN and _name(parent[1]) in _CORRECTED


def _rename(parent: Element, within_text: bool = False) -> None:
    """An element among running text is a part of it. One among others only is a paragraph, unless they are tokens."""
    within_text = (has_own_text := _has_own_text(parent)) or within_text
    if not within_text:  # Within text, such elements only annotate it.
        for child in parent:
            if child.get("word") and not len(child) and not child.text:
                child.tag = "w"
    if _is_correction(parent):
        parent[1].tag = "rdg"
    is_running = has_own_text or any(_AS_IN_TEI.get(_name(child)) == "w" for child in parent)
    for child in parent:
        name = _name(child)
        if name in _AS_IN_TEI or name in _KEPT_AS_THEY_ARE:
            child.tag = _AS_IN_TEI.get(name, name)
        else:
            child.tag = "hi" if is_running or parent.tag in ("w", "s", "p", "hi") else "ab"
        if child.tag == "w":
            _as_token(child)
        _rename(child, within_text)


def _posting_origin(element: Element, outer: Origin) -> Origin:
    own = _attributes(element)
    speaker = next(filter(None, map(own.get, ("who", "speaker", "name"))), "").lstrip("#")
    speaker = speaker or "; ".join(map(_text, element.iterchildren("speaker")))
    return replace(outer, metadata=outer.metadata | as_metadata({"speaker": speaker}), section=speaker)


def read_own_xml(
    root: Element, name: str, selection: Selection, names_files: Callable[[list[list[str]]], bool]
) -> Iterator[Paragraph]:
    found = _documents(root)
    if names_files([[*map(str, one.values()), *(child.text or "" for child in one)] for one in found]):
        raise NoText(DESCRIBES_THE_CORPUS)
    field_names = _field_names(found)
    origins = origins_of((_take_fields(document, field_names) for document in found), name, found == [root])
    for origin, document in zip(origins, found, strict=True):
        reader = Reader(_posting_origin, selection, keeps_regions=True)
        reader.origin, reader.written_names = origin, {one: name_of(one) for one in document.iter()}
        document.tag = "ab"
        _unpack_html(document, selection)
        _rename(document)
        reader.read(document)
        reader.end_document()
        yield from reader.paragraphs
