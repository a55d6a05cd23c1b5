"""What `w` and `pc` say of a token."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.linguistics.formats.passages import Token
from workbench.linguistics.formats.tags import UNIVERSAL_TAGS, features_in
from workbench.linguistics.formats.tei.elements import Element
from workbench.linguistics.language.spelling import normalize

_ID = "{http://www.w3.org/XML/1998/namespace}id"


class Label(NamedTuple):
    lemma: str
    tag: str
    universal_tag: str
    features: str
    form: str = ""
    """Only for a `w` within another."""


@lru_cache(10_000)
def _described(description: str) -> tuple[str, str]:
    universal = re.search(r"UPosTag=(\w+)", description)
    return universal[1] if universal else "", features_in(description)


def _label(element: Element) -> Label:
    return _label_of(tuple([pair for pair in element.items() if pair[0] != _ID]))


@lru_cache(100_000)
def _label_of(attributes: tuple[tuple[str, str], ...]) -> Label:
    get = dict(attributes).get
    universal, features = _described(get("msd") or get("feats") or "")
    tag = get("c5") or get("pos") or universal or get("type") or get("ana") or ""
    if not universal and (own := get("upos") or tag) in UNIVERSAL_TAGS:
        universal = own
    return Label(get("lemma") or get("hw") or "", tag, universal, features)


def labels_of(element: Element, inner: Sequence[Element]) -> list[Label]:
    """One for each of its words. Inner ones count if they have labels of their own."""
    if not inner:
        return [_label(element)]
    labels = [_label(word) for word in inner]
    if not any(label.lemma or label.tag for label in labels):
        return [_label(element)]
    if len(inner) == 1:
        return [_label(element)] if element.get("lemma") else labels
    forms = (word.get("norm") or "".join(map(str, word.itertext())).strip() for word in inner)
    return [label._replace(form=form or label.lemma) for label, form in zip(labels, forms, strict=True)]


def placed(labels: Sequence[Label], text: str, start: int, end: int) -> list[Token]:
    """Words that are written apart have their own places. Those of a multiword token share its place."""
    if len(labels) == 1:
        lemma, tag, universal_tag, features, form = labels[0]
        return [Token(start, end, lemma, tag, -1, "", universal_tag, features, form)]
    spans = [(start, end)] * len(labels)
    if text[start:end].split(" ") == [normalize(label.form) for label in labels]:
        spans = [(start + word.start(), start + word.end()) for word in re.finditer("[^ ]+", text[start:end])]
        labels = [label._replace(form="") for label in labels]
    return [
        Token(first, last, label.lemma, label.tag, -1, "", label.universal_tag, label.features, label.form)
        for (first, last), label in zip(spans, labels, strict=True)
    ]
