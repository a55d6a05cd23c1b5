"""The tree of conditions that queries in DDC and in CQL become."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, is_dataclass, replace

import regex

from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import WORD
from workbench.linguistics.language.spelling import in_plain_letters, word_form

TAG = "any tag"
"""Of either set: the corpus's own, or the universal one."""
STANDARD, SHORTEST, LONGEST, TRADITIONAL = STRATEGIES = "standard", "shortest", "longest", "traditional"
"""CQP's ways to choose among matches that overlap."""
EACH_START = "each start"
"""The shortest match from every start, of which none is dropped."""
MATCH, MATCH_END, TARGET = "match", "matchend", "target"
"""The labels that every match has."""


@dataclass(frozen=True)
class Term:
    """A token whose word, lemma, tag or feature is one of the values, or fits the pattern."""

    layer: str
    values: tuple[str, ...] = ()
    expands: bool = False
    pattern: regex.Pattern[str] | None = None
    ignores_accents: bool = False
    negated: bool = False
    wildcard: str = ""
    """What was written, if the pattern comes from one."""
    feature: str = ""
    """The feature whose value is tested. Without one, the test is of all features as CoNLL-U writes them."""
    is_literal: bool = False
    """As in CQL: the layer is an attribute's name, and a word stands only for itself."""
    comparison: str = ""
    """Such as `<`, if the value is a number that the layer's is compared with."""
    is_whole: bool = False
    """Whether the layer's number counts without its decimals."""
    is_of_sets: bool = False
    """Whether the pattern is for sets of values with a bar before and after each, as in `|Case=Dat|Number=Sing|`."""
    at: int = field(default=0, compare=False)
    """Its place in the query."""


@dataclass(frozen=True)
class Place:
    """A token's place in its sentence, from 0, or from -1 backwards."""

    number: int


@dataclass(frozen=True)
class OnToken:
    how: str
    """with, without or withor"""
    first: "TokenCondition"
    second: "TokenCondition"


@dataclass(frozen=True)
class Phrase:
    parts: tuple["Condition", ...]
    gaps: tuple[tuple[int, int], ...]
    """The fewest and the most tokens after each part but the last."""
    most_inside: int | None = None
    """The most tokens between the first part and the last, with those of the other parts."""


@dataclass(frozen=True)
class Either:
    parts: tuple["Condition", ...]


@dataclass(frozen=True)
class Both:
    first: "Condition"
    second: "Condition"


@dataclass(frozen=True)
class Not:
    part: "Condition"


@dataclass(frozen=True)
class Value:
    """An attribute of the token with this label, or without a label of the token that is being tested."""

    label: str
    attribute: str
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class OfLabel:
    label: str
    test: "Term | InRegion | None"
    """Without one, whether the label has a token."""


@dataclass(frozen=True)
class InRegion:
    structure: str
    where: str = ""
    """lbound or rbound, for its first or last token."""
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Same:
    first: Value
    second: Value
    negated: bool


@dataclass(frozen=True)
class Distance:
    first: str
    second: str
    is_absolute: bool
    comparison: str
    number: float


TokenCondition = Term | Place | OnToken | OfLabel | InRegion | Same | Distance
ANY = Term(WORD, negated=True)


@dataclass(frozen=True)
class Token:
    condition: TokenCondition
    labels: tuple[str, ...] = ()
    looks_ahead: bool = False
    """Whether it is only tested, and stays for what follows."""
    at: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Regions:
    """Those of a structure whose attributes pass a test."""

    structure: str
    test: TokenCondition | None = None
    at: int = field(default=0, compare=False)
    at_any_depth: bool = False
    """Whether one inside another of its name counts, unless that passes too."""
    are_empty: bool | None = None
    """If only those without tokens count, or only those with."""


@dataclass(frozen=True)
class Border:
    regions: Regions
    opens: bool
    pair: str = ""
    """The tags that share this name open and close the same region, and what stands between them lies in it."""


@dataclass(frozen=True)
class Run:
    parts: tuple["Element", ...]


@dataclass(frozen=True)
class Alternatives:
    parts: tuple["Element", ...]


@dataclass(frozen=True)
class Repeat:
    part: "Element"
    fewest: int
    most: int | None


Element = Token | Border | Run | Alternatives | Repeat


@dataclass(frozen=True)
class Pattern:
    element: Element
    constraint: TokenCondition | None = None
    within: tuple[Regions, ...] = ()
    longest: int | None = None
    """In tokens."""
    strategy: str = STANDARD
    within_several: tuple[Regions, int] | None = None
    """It starts in one of these, and ends within so many of them."""
    beginning: int | None = None
    """If a match must begin with this one of the tokens and tags that may come first."""


@dataclass(frozen=True)
class Related:
    """The matches of the first that lie within one of the second, or contain one."""

    first: "Cql"
    second: "Cql"
    contains: bool
    negated: bool


@dataclass(frozen=True)
class OneOf:
    """The regions of each. Unlike the matches of a pattern, they may have any length."""

    parts: tuple[Regions, ...]


Cql = Pattern | Regions | OneOf | Related
Condition = TokenCondition | Phrase | Either | Both | Not


@dataclass(frozen=True)
class WithValue:
    """The hits that have this value at a position: 0 is the hit, and -1 the token before it."""

    attribute: str
    position: int
    value: str
    ignores_case: bool


@dataclass(frozen=True)
class WithCollocate:
    """The hits that have this lemma within a window of words, or else in one of the relations."""

    lemma: str
    window: tuple[int, int] | None
    relations: tuple[str, ...] = ()

    @property
    def are_patterns(self) -> bool:
        """Of tags. Otherwise they are dependencies."""
        return any("[" in relation for relation in self.relations)


@dataclass(frozen=True)
class OwnHits:
    """Those that the lines of a concordance mark."""


Narrowing = WithValue | WithCollocate | OwnHits


@dataclass
class Query:
    text: str
    condition: Condition | Cql
    filters: list[tuple[str, Term, bool]] = field(default_factory=list)
    """An attribute, a test of its value, and whether that must hold or fail."""
    earliest: str = ""
    latest: str = ""
    order: str = ""
    """random, asc_date or desc_date"""
    seed: int | None = None
    context: int | None = None
    joins: bool = False
    """One line for each sentence, however many hits it has."""
    within_row: bool = False
    takes_old_spellings: bool = False
    narrowings: list[Narrowing] = field(default_factory=list)


def is_positive(condition: Condition) -> bool:
    """Whether every sentence that meets it has a token to show."""
    match condition:
        case Not():
            return False
        case Both(first, second):
            return is_positive(first) or is_positive(second)
        case Either(parts):
            return all(map(is_positive, parts))
    return True


def terms_of(condition: Condition, wanted: bool = True) -> Iterator[tuple[Term, bool]]:
    """Each term, and whether the query asks for it rather than excludes it."""
    match condition:
        case Term():
            yield condition, wanted
        case OnToken(how, first, second):
            yield from terms_of(first, wanted)
            yield from terms_of(second, wanted != (how == "without"))
        case Both(first, second):
            yield from terms_of(first, wanted)
            yield from terms_of(second, wanted)
        case Phrase(parts) | Either(parts):
            for part in parts:
                yield from terms_of(part, wanted)
        case Not(part):
            yield from terms_of(part, not wanted)


def in_word_forms(term: Term) -> Term:
    """Spelt as the index spells its words."""
    pattern = term.pattern
    if pattern is not None:
        with suppress(regex.error):  # A range of characters may not keep its order.
            pattern = regex.compile(in_plain_letters(pattern.pattern.replace("’", "'")), pattern.flags)
    return replace(term, values=tuple(map(word_form, term.values)), pattern=pattern, wildcard=word_form(term.wildcard))


def wildcard(layer: str, value: str, before: bool, after: bool) -> Term:
    expression, written = regex.escape(value), value
    if before:
        written = f"*{written}"
    else:
        expression = f"^{expression}"
    if after:
        written = f"{written}*"
    else:
        expression = f"{expression}$"
    return Term(layer, pattern=regex.compile(expression), wildcard=written)


def not_understood(text: str, at: int, advice: str) -> UserError:
    at = len(text) - len(text[at:].lstrip())
    shown = f"{text[max(at - 30, 0) : at]}▸{text[at : at + 20]}"
    return UserError(
        "The query is not understood at character {at}, {shown} – {advice}", at=at + 1, shown=shown, advice=advice
    )


def without_accents(text: str) -> str:
    return text if text.isascii() else regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFD", text))


def widths(element: Element) -> tuple[int, float]:
    """The fewest and the most tokens that it matches."""
    match element:
        case Token():
            return (0, 0) if element.looks_ahead else (1, 1)
        case Run(parts):
            fewest, most = zip(*map(widths, parts), strict=True)
            return sum(fewest), sum(most)
        case Alternatives(parts):
            fewest, most = zip(*map(widths, parts), strict=True)
            return min(fewest), max(most)
        case Repeat(part):
            least, greatest = widths(part)
            return least * element.fewest, greatest and greatest * (element.most or float("inf"))
    return 0, 0


def with_tokens(element: Element, change: Callable[[Token], Element]) -> Element:
    match element:
        case Token():
            return change(element)
        case Run(parts) | Alternatives(parts):
            return replace(element, parts=tuple(with_tokens(part, change) for part in parts))
        case Repeat(part):
            return replace(element, part=with_tokens(part, change))
    return element


def nodes_of(node: object) -> Iterator[object]:
    """All the nodes of a query's tree, each before those within it."""
    yield node
    if isinstance(node, tuple):
        for part in node:
            yield from nodes_of(part)
    elif is_dataclass(node) and not isinstance(node, Term):
        for part in vars(node).values():
            yield from nodes_of(part)
