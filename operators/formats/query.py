"""The query language: words, wildcards, regular expressions and phrases, written as in DDC."""

from collections.abc import Callable
from dataclasses import dataclass

import regex

from operators.formats.spelling import normalize
from workbench.errors import UserError
from workbench.patterns import compile_pattern, matches

Test = Callable[[str], bool]
_TERM = regex.compile(r"/((?:\\.|[^/\\])+)/(\w*)|[^\s/]\S*|(/)")
_PART = regex.compile(r"[\p{L}\p{M}\p{N}*]+|\S")
_QUOTES = '"„“”«»'


@dataclass(frozen=True)
class Query:
    """One test for each token of a hit, in order."""

    tests: tuple[Test, ...]


def parse_query(text: str) -> Query:
    text = normalize(text).strip()
    quoted = len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES
    terms = list(_TERM.finditer(text[1:-1] if quoted else text))
    if not terms:
        raise UserError("The query is empty. Type a word, such as power.")
    tests = [test for term in terms for test in _tests(term)]
    if len(terms) > 1 and not quoted:
        raise UserError(f'To find these words in a row, put them in quotation marks: "{text}"')
    return Query(tuple(tests))


def _tests(term: regex.Match[str]) -> list[Test]:
    if term[3]:
        raise UserError("A regular expression needs a slash at both ends, as in /^power/.")
    if term[1]:
        if unknown := set(term[2]) - set("gi"):
            raise UserError(f"'{min(unknown)}' is no flag. Use i to ignore case, and g to match the whole word.")
        compile_pattern(term[1])
        pattern = compile_pattern(f"^(?:{term[1]})$" if "g" in term[2] else term[1], regex.I if "i" in term[2] else 0)
        return [lambda word: bool(matches(pattern, word, keep_empty=True))]
    if odd := regex.search(rf"[{_QUOTES}(){{}}\[\]|&$#\\]|(?<=\w)\?", term[0]):
        advice = "Close the phrase." if odd[0] in _QUOTES else "Put a regular expression between slashes: /^powers?$/"
        raise UserError(f"'{odd[0]}' in '{term[0]}' is not understood. {advice}")
    exact = term[0].startswith("@") and len(term[0]) > 1
    return [_word_test(part, exact) for part in _PART.findall(term[0][exact:])]


def _word_test(part: str, exact: bool) -> Test:
    if "*" in part:
        pattern = regex.compile(".*".join(map(regex.escape, regex.split(r"\*+", part))))
        return lambda word: bool(pattern.fullmatch(word))
    lower = part.lower()
    return (lambda word: word == part) if exact else (lambda word: word.lower() == lower)
