"""Telling the labels of tokens by their looks."""

import re
from collections.abc import Sequence

UNIVERSAL_TAGS = frozenset("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split())
TREETAGGERS_LEMMAS = ("<unknown>", "@card@", "@ord@")
"""They stand for none."""
_FEATURE = re.compile(r"[^\s|=]+=[^\s|]+")


def features_in(description: str) -> str:
    """As CoNLL-U writes them. A description in another notation, such as `Ncfsa`, stays as it is."""
    found = _FEATURE.findall(description)
    return "|".join(one for one in found if not one.startswith(("UPosTag=", "UposTag="))) if found else description


def real_lemma(given: str) -> str:
    return "" if given in TREETAGGERS_LEMMAS else given


def look_like_lemmas(labels: Sequence[str], forms: Sequence[str]) -> bool:
    pairs = zip(labels, forms, strict=True)
    alike = sum(label in TREETAGGERS_LEMMAS or label[:2].lower() == form[:2].lower() for label, form in pairs)
    return alike > 0.4 * len(forms)


def look_like_tags(labels: Sequence[str]) -> bool:
    """Short, no numbers, and either with capitals or few of them."""
    fitting = [label for label in labels if 0 < len(label) <= 24 and " " not in label and not label[0].isdigit()]
    if len(fitting) < 0.9 * len(labels) or not labels:
        return False
    if len(labels) >= 50:
        return len(set(labels)) <= 0.7 * len(labels)
    return sum(len(label) <= 4 or label[:2].isupper() for label in labels) >= 0.8 * len(labels)
