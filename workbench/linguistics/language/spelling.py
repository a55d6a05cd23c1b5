"""One spelling for words that differ only in how their letters are encoded or printed."""

import unicodedata
from collections.abc import Callable, Iterable

import regex

_UMLAUTS = {f"{vowel}\u0364": umlaut for vowel, umlaut in zip("aouAOU", "äöüÄÖÜ", strict=True)}
_PRINTED = {ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ſﬀﬁﬂﬃﬄﬅﬆ"} | {"ꝛ": "r", "\u00ad": ""}
APOSTROPHES = "'’ʼ‘＇´`"
_SERVING_AS_APOSTROPHE = regex.compile(r"[‘＇´`᾽᾿](?:(?<=[\p{L}\p{M}\d].)(?=\p{L})|(?<=\p{Greek}[᾽᾿]))")
_OTHER_SHAPES = regex.compile(r"[０-９Ａ-Ｚａ-ｚｦ-ﾟ\ufb50-\ufbb1\ufbd3-\ufc5d\ufc64-\ufd3d\ufdf2\ufe80-\ufefc]+")
"""Letters and digits of full or half width, and the joined shapes of Arabic letters that PDF files hold."""
_STRETCHING = regex.compile(r"\u0640(?<=[\p{L}\p{M}].)\u0640*+(?=[\p{L}\p{M}])")
_TYPED_IN_HEBREW = regex.compile(r"""['"](?<=\p{Hebrew}.)(?:(?<=')|(?=\p{Hebrew}))""")
_PRINTED_IN_HEBREW = {"'": "׳", '"': "״"}
_INVISIBLE = regex.compile(r"\p{Cf}(?<![\u200c\u200d](?<!\p{Latin}\p{M}*.))")
"""The joiner and the non-joiner are part of the spelling in Persian and in Indic scripts, but not in the Latin one."""


def normalize(text: str) -> str:
    """Composed letters (NFC); s for long s, umlauts for an e above the vowel, no ligatures and no soft hyphens."""
    if text.isascii():
        return text
    for printed in _PRINTED:
        if printed in text:
            text = text.replace(printed, _PRINTED[printed])
    if "\u0364" in text:
        for printed, umlaut in _UMLAUTS.items():
            text = text.replace(printed, umlaut)
    return unicodedata.normalize("NFC", text)


def all_at_once(change: Callable[[str], str], words: Iterable[str]) -> list[str]:
    """As `map`, but several times as quick on a vocabulary. The change must keep line breaks and not look past them."""
    words = list(words)
    if (whole := change(before := "\n".join(words))) == before:
        return words
    changed = whole.split("\n")
    return changed if len(changed) == len(words) else list(map(change, words))


def normalized(words: Iterable[str]) -> list[str]:
    return all_at_once(normalize, words)


def with_plain_apostrophes(text: str) -> str:
    """Of the same length. An accent or an opening quotation mark between letters is one too, as is a Greek koronis."""
    text = text.replace("’", "'").replace("ʼ", "'")
    return _SERVING_AS_APOSTROPHE.sub("'", text)


def in_plain_letters(text: str) -> str:
    """In the usual width and shape, without Arabic's tatweel, and with Hebrew's own geresh and gershayim."""
    if text.isascii():
        return text
    text = _OTHER_SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), text)
    return _TYPED_IN_HEBREW.sub(lambda mark: _PRINTED_IN_HEBREW[mark[0]], _STRETCHING.sub("", text))


def word_form(token: str) -> str:
    """The spelling under which a word is counted and found: normalized, plain, and all of it visible."""
    if token.isascii() and "`" not in token:
        return token
    return normalize(in_plain_letters(with_plain_apostrophes(_INVISIBLE.sub("", token))))


def word_forms(tokens: Iterable[str]) -> list[str]:
    return all_at_once(word_form, tokens)
