"""The text of a paragraph while it is put together.

Control characters, which XML cannot hold, mark the places of line and page breaks, sentences, tokens and editorial
choices. They are looked at again only for paragraphs that are asked for more than text.
"""

import re

from workbench.linguistics.formats.line_ends import ONLY_DIVIDING, is_suspended

LINE, JOIN, PAGE, SENTENCE, TOKEN, TOKEN_END, CHOICE, CHOICE_END = map(chr, range(1, 9))
LASTING_MARKS = PAGE + SENTENCE + TOKEN + TOKEN_END + CHOICE + CHOICE_END
"""Those that `tidy` leaves."""
HYPHENS = "-‐¬⸗"
_MARKS = f"[{PAGE}-{CHOICE_END}]"
_ANY_MARK = re.compile(_MARKS)
_GAP = f"[ {LINE}{PAGE}-{CHOICE_END}]"
_HYPHEN_AT_BREAK = re.compile(f"([{HYPHENS}=\u00ad])((?:[ {PAGE}-{CHOICE_END}])*{LINE}{_GAP}*)(?=([^\\W_]+))")
_BROKEN_WORD = re.compile(f"{LINE}[ {PAGE}-{CHOICE_END}]*[{HYPHENS}=\u00ad]")
"""Backwards: a search from one mark is quick."""
_JOINED = re.compile(f"[{HYPHENS}\u00ad]?{_GAP}*{JOIN}[{JOIN}{_GAP[1:]}*")
_SECOND_SPACE = re.compile(f" {_MARKS}++ (?:{_MARKS}++ )*")


def without_marks(text: str, kept: str = "") -> str:
    for mark in LASTING_MARKS:
        if mark in text and mark != kept:
            text = text.replace(mark, "")
    return text


def _only_marks(text: str) -> str:
    return "".join(_ANY_MARK.findall(text))


def _at_hyphen(found: re.Match[str]) -> str:
    """`Plat-|te` loses its hyphen; `Nord-|Amerika` keeps it, and `Ein-|und Ausgang` its space too."""
    hyphen, gap, word = found.groups()
    before = found.string[max(found.start() - 4, 0) : found.start()].rstrip(LASTING_MARKS)[-1:]
    if not before.strip(" " + LINE) or (hyphen == "=" and not (before.isalpha() and word.islower())):
        return found[0]
    if hyphen not in ONLY_DIVIDING and is_suspended(word, found.string, found.end()):
        return found[0]
    divided = hyphen in ONLY_DIVIDING or (not before.isdigit() and (word[0].islower() or (before + word).isupper()))
    return ("" if divided else hyphen) + _only_marks(gap)


def _may_have_other_spaces(text: str) -> bool:
    if text.isascii():
        return "\t" in text or "\r" in text
    return not (text.isprintable() or text.replace(LINE, "").replace(PAGE, "").isprintable())


def tidy(text: str) -> str:
    """With single spaces, and words joined at line breaks. Cutting at line ends is quicker than at every space."""
    if "\n" in text:
        text = " ".join(filter(None, map(str.strip, text.split("\n"))))
    if "  " in text or _may_have_other_spaces(text):
        text = " ".join(text.split())
    if JOIN in text:
        text = _JOINED.sub(lambda found: _only_marks(found[0]), text)
    if LINE in text:
        if _BROKEN_WORD.search(text[::-1]):
            text = _HYPHEN_AT_BREAK.sub(_at_hyphen, text)
        text = " ".join(filter(None, map(str.strip, text.split(LINE))))
    return text


def without_spare_spaces(text: str) -> str:
    """Of a tidy text, those that only marks part from another space or from its ends."""
    text = _SECOND_SPACE.sub(lambda gap: " " + gap[0].replace(" ", ""), " " + text)[1:]
    body = text.rstrip(LASTING_MARKS)
    return body[:-1] + text[len(body) :] if body.endswith(" ") and body != text else text
