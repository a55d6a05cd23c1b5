"""The syntactic links that follow a sentence's tokens in a `linkGrp`, as in ParlaMint."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from workbench.linguistics.formats.tei.elements import Element

Word = tuple[int, int]
"""A token's number in its paragraph, and which of the token's words it is."""


class Link(NamedTuple):
    word: Word
    head: Word | None
    relation: str
    number: int
    head_number: int
    """These two count from 1, as `id` and `head` do in CoNLL-U."""


@lru_cache(1000)
def _relation(pointer: str) -> str:
    """`nmod:poss` for `ud-syn:nmod:poss`, and for `ud-syn:nmod_poss`, since an id in XML should have no colon."""
    name = pointer.partition(" ")[0].rpartition("#")[2].split(":", 1)[-1]
    return name.replace("_", ":") if pointer.lower().startswith("ud") else name


def _is_universal(group: Element) -> bool:
    return group.get("type", "").upper().startswith("UD")


def is_parse(group: Element) -> bool:
    """Of several parses, that in Universal Dependencies counts."""
    roles = group.get("targFunc", "").split()
    if _is_universal(group):
        return True
    return len(roles) == 2 and "head" in roles and not any(map(_is_universal, group.itersiblings(group.tag)))


def links_in(group: Element, words: Mapping[str, Word]) -> Iterator[Link]:
    """Between words with these ids. The root has the sentence as its head, or itself."""
    step = -1 if group.get("targFunc", "").endswith(" head") else 1
    found: dict[Word, tuple[Word | None, str]] = {}
    for link in group:
        targets = link.get("target", "").replace("#", "").split()[::step]
        if len(targets) == 2 and (word := words.get(targets[1])):
            head = None if targets[0] == targets[1] else words.get(targets[0])
            found.setdefault(word, (head, _relation(link.get("ana") or link.get("type", ""))))
    heads = (head for head, _ in found.values() if head)
    numbers = {word: number for number, word in enumerate(sorted({*found, *heads}), 1)}
    for word, number in numbers.items():
        head, relation = found.get(word, (None, ""))
        yield Link(word, head, relation, number, numbers[head] if head else 0)
