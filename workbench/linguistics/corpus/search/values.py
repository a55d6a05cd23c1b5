"""What a quoted value of CQL means: some words, or a regular expression as CQP reads it."""

from dataclasses import replace

import regex

from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import LEMMA, WORD
from workbench.linguistics.corpus.search.tree import Term, in_word_forms, without_accents
from workbench.patterns import compile_pattern

_LITERAL = r"(?:[^\\.^$*+?()\[\]{}|]|\\[^\w\s])*"
IN_SMALL_LETTERS = {"lc": WORD, "lemma_lc": LEMMA}
_OF_EXPRESSIONS = regex.compile(r"[\\.*+?()\[\]{}|]")
"""Without any of these and without flags, ^ and $ are plain characters, as in the tag PRP$."""
_ESCAPED_MARK = regex.compile(r"""\\(["'\\])""")
_OF_A_CASE = regex.compile(r"\\[pP]\{\^?L[ult]\}")
_SET = r"\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*+\]"
_PIECE = regex.compile(rf"{_SET}|\\[pPN]\{{[^{{}}]*\}}|\\.|\{{\d*,?\d*\}}|.", regex.S)
"""A set of characters, an escape, a repetition or one character."""


def term_of(layer: str, body: str, flags: str, sign: str) -> Term:
    """`sign` stands before the value, as `=` or `contains` does."""
    if "l" in flags and (len(flags) > 1 or _ESCAPED_MARK.search(body)):
        raise UserError(
            "%l goes with no other flag, and with no \\ before a quotation mark or another \\. "
            "Leave it out, and write \\ before each special character."
        )
    if "l" in flags or sign.endswith("=="):
        body = regex.escape(_ESCAPED_MARK.sub(r"\1", body), literal_spaces=True)
    elif not flags and sign.endswith("=") and not _OF_EXPRESSIONS.search(body):
        if regex.match(r"\^[^\W_]", body):
            raise UserError(
                "A value must fit as a whole anyway, so leave out ^ and $. For these characters, write \\^ and \\$."
            )
        body = regex.escape(body, literal_spaces=True)
    body = "".join(map(_with_plain_braces, _PIECE.findall(body)))
    if layer in IN_SMALL_LETTERS:
        layer, flags = IN_SMALL_LETTERS[layer], flags + "c"
    elif "c" in flags or "(?i" in body:
        body = "".join(map(_keeping_its_case, _PIECE.findall(body)))
    term = _term(layer, body, flags) if sign.endswith("=") else _of_sets(layer, body, flags, sign.endswith("matches"))
    return in_word_forms(term) if layer in (WORD, LEMMA) else term


def _with_plain_braces(piece: str) -> str:
    """Only {2}, {2,} and {2,3} repeat in CQP. The regex module knows more, such as {e<2} for typing errors."""
    if piece.startswith("{,"):
        raise UserError("Write {right} for {wrong}.", right="{0" + piece[1:], wrong=piece)
    return r"\{" if piece == "{" else piece


def _keeping_its_case(piece: str) -> str:
    """A category of letters means the same where case is ignored."""
    if piece.startswith("[") and (category := _OF_A_CASE.search(piece)):
        raise UserError(
            "Where case is ignored, {category} cannot stand in a set of characters. Join it to the others with |.",
            category=category[0],
        )
    return f"(?-i:{piece})" if _OF_A_CASE.fullmatch(piece) else piece


def _of_sets(layer: str, body: str, flags: str, is_for_all: bool) -> Term:
    """A dot does not reach into the next value."""
    compile_pattern(body)
    value = "".join("[^|]" if piece == "." else piece for piece in _PIECE.findall(body))
    body = rf"\|(?:(?:{value})\|)+" if is_for_all else rf".*\|(?:{value})\|.*"
    return replace(_term(layer, body, flags), is_of_sets=True)


def _term(layer: str, body: str, flags: str) -> Term:
    bare = body[1:-1] if regex.fullmatch(r"\([^()]*\)", body) else body
    if not {"c", "d"} & set(flags) and regex.fullmatch(rf"{_LITERAL}(?:\|{_LITERAL})*", bare):
        words = regex.findall(rf"\|({_LITERAL})", f"|{bare}")
        return Term(layer, tuple(regex.sub(r"\\(.)", r"\1", word) for word in words), is_literal=True)
    body = without_accents(body) if "d" in flags else body
    compile_pattern(body)
    pattern = compile_pattern(f"^(?:{body})$", regex.I if "c" in flags else 0)
    return Term(layer, pattern=pattern, ignores_accents="d" in flags, is_literal=True)
