"""PROIEL XML, the format of many treebanks of old languages. Punctuation stands in the attributes of its words."""

import re
from collections.abc import Iterator

from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph, Word, from_words
from workbench.linguistics.formats.tei.elements import Element

_MARK = re.compile(r"(\s*)(\.+|\S)")


def _words(sentence: Element) -> list[Word]:
    """Without the empty nodes, which stand for what is not written."""
    words: list[Word] = []
    places: dict[str, int] = {}
    heads: dict[int, str] = {}
    between = " " + sentence.get("presentation-before", "")

    def add_marks(marks: str) -> None:
        words.extend(Word(mark, mark, glued=not space) for space, mark in _MARK.findall(marks))

    for token in sentence.iterchildren("token"):
        get = token.get
        if not (form := get("form", "").strip()):
            continue
        add_marks(between := between + get("presentation-before", ""))
        places[get("id", "")], heads[len(words)] = len(words), get("head-id", "none")
        word = Word(form, get("lemma", "").partition("#")[0], get("part-of-speech", ""), not between[-1:].isspace())
        words.append(word._replace(relation=get("relation", ""), features=get("morphology", "")))
        between = get("presentation-after", "")
    add_marks(between + sentence.get("presentation-after", ""))
    for place, head in heads.items():
        words[place] = words[place]._replace(head=places.get(head, -1))
    return words


def read_proiel(root: Element, name: str) -> Iterator[Paragraph]:
    """A source's own `date` is that of its annotation."""
    sources = root.findall("source")
    for number, source in enumerate(sources, 1):
        fields = {field: source.findtext(field) or "" for field in ("title", "author")}
        metadata = {"source": name} | as_metadata(fields | {"language": source.get("language", "")})
        origin = Origin(f"{name}#{source.get('id', number)}" if len(sources) > 1 else name, metadata)
        for division in source.iter("div"):
            chapter = Chapter(division.findtext("title") or "")
            paragraph = from_words(map(_words, division.iterchildren("sentence")), origin, chapter=chapter)
            if paragraph.text:
                yield paragraph
