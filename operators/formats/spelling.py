"""One spelling for words that differ only in how their letters are encoded or printed."""

import unicodedata

import regex

_PRINTED = {
    **{f"{vowel}\u0364": umlaut for vowel, umlaut in zip("aouAOU", "äöüÄÖÜ", strict=True)},
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ſﬀﬁﬂﬃﬄﬅﬆ"},
    "ꝛ": "r",
    "\u00ad": "",
}
WORD = regex.compile(r"[\p{L}\p{M}\p{N}\u00ad]+")


def normalize(text: str) -> str:
    """Composed letters (NFC); s for long s, umlauts for an e above the vowel, no ligatures and no soft hyphens."""
    if text.isascii():
        return text
    for printed, plain in _PRINTED.items():
        if printed[-1] in text:
            text = text.replace(printed, plain)
    return unicodedata.normalize("NFC", text)
