"""What `w` and `pc` say of a token."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from workbench.linguistics.formats.passages import Label
from workbench.linguistics.formats.tags import UNIVERSAL_TAGS, features_in, real_lemma
from workbench.linguistics.formats.tei.elements import Element, local_name, name_of, text_in
from workbench.linguistics.language.spelling import normalize

_NOT_FURTHER = frozenset(["id", "word", "lemma", "pos", "upos", "feats", "deprel", "multiword", "language"])
"""An id says nothing about a word, and the others are the names of the usual layers."""


@lru_cache(10_000)
def _described(description: str) -> tuple[str, str]:
    universal = re.search(r"U[Pp]osTag=(\w+)", description)
    return universal[1] if universal else "", features_in(description)


def _of_txm(element: Element) -> Iterator[tuple[str, str]]:
    """It writes each label as a child, whose type may start with the language: `#frlemma`."""
    for child in element:
        if name_of(child) == "ana" and (name := child.get("type", "").lstrip("#")):
            yield name[2:] if name[2:] in ("lemma", "pos") else name, text_in(child).strip()


def _label(element: Element) -> Label:
    attributes = {local_name(key): value for key, value in cast(list[tuple[str, str]], element.items())}
    attributes |= dict(_of_txm(element))
    get = attributes.get
    universal, features = _described(get("msd") or get("feats") or "")
    tag = get("c5") or get("pos") or get("xpos") or get("tag") or universal
    tag = tag or get("type") or get("ana") or get("upos", "")
    if not universal and (own := get("upos") or tag) in UNIVERSAL_TAGS:
        universal = own
    further = [(name, value) for name, value in attributes.items() if name not in _NOT_FURTHER]
    if get("c5") and get("pos"):  # BNCweb has this name for it.
        further.append(("class", attributes["pos"]))
    return Label(real_lemma(get("lemma") or get("hw") or ""), tag, "", universal, features, "", tuple(further))


def labels_of(element: Element, inner: Sequence[Element]) -> list[Label]:
    """One for each of its words. Inner ones count if they have labels of their own."""
    if not inner:
        return [_label(element)]
    labels = [_label(word) for word in inner]
    if not any(label.lemma or label.tag for label in labels):
        return [_label(element)]
    if len(inner) == 1:
        return [_label(element)] if element.get("lemma") else labels
    forms = (word.get("norm") or word.get("form") or text_in(word).strip() for word in inner)
    return [label._replace(form=form or label.lemma) for label, form in zip(labels, forms, strict=True)]


def placed(labels: Sequence[Label], text: str, start: int, end: int) -> list[tuple[int, int, Label]]:
    """Words that are written apart have their own places. Those of a multiword token share its place."""
    if text[start:end].split(" ") != [normalize(label.form) for label in labels]:
        return [(start, end, label) for label in labels]
    words = zip(re.finditer("[^ ]+", text[start:end]), labels, strict=True)
    return [(start + word.start(), start + word.end(), label._replace(form="")) for word, label in words]
