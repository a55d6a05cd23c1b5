"""The query language of DDC, whose options may follow a query in CQL too."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from typing import NoReturn

import regex

from workbench.data.dates import parse_date, sort_key
from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import FEATURE, LEMMA, OWN_TAG, UNIVERSAL_TAG, WORD
from workbench.linguistics.corpus.search.tree import (
    ANY,
    TAG,
    Both,
    Condition,
    Either,
    Not,
    OnToken,
    OwnHits,
    Phrase,
    Place,
    Query,
    Term,
    TokenCondition,
    WithCollocate,
    WithValue,
    in_word_forms,
    is_positive,
    not_understood,
    wildcard,
    without_accents,
)
from workbench.patterns import compile_pattern
from workbench.wording import Message

DEEPEST, MOST_CONDITIONS, WIDEST_GAP = 30, 200, 1000
_LAYERS = {"w": WORD, "token": WORD, "v": WORD, "l": LEMMA, "lemma": LEMMA, "p": TAG, "pos": TAG}
_LAYERS |= {"xpos": OWN_TAG, "upos": UNIVERSAL_TAG, "f": FEATURE, "feats": FEATURE}
_QUOTE = '["„“”«»]'
_BARE = (
    r"""(?:\\.|[^\s&|!?^%,:;#*=~(){}<>\[\]\\/'"„“”«».$@])"""
    r"""(?:\\.|[^\s&|!?^%,:;#*=~(){}<>\[\]\\/"„“”«»]|(?<=\p{Hebrew})"(?=\p{Hebrew})|(?<=\w):(?=(?:innen|\p{Ll}{1,3}|\d+)\b))*"""
)
_WITH_COMMAS = r"(\d+(?:,\d+)+(?:\.\d+)?)(?![^\s)&|#])"
"""A number such as 1,000. In sets and in near(), commas separate."""
_FEATURE_NAME = r"(\w+(?:\[\w+\])?)\s*="
_ON_TOKEN = r"(?i)(?:withor|without|!with|with)(?![^\s($@/*{!'])|&=|\|=|!="
_NO_WORD = Message("A word is missing. Put punctuation between single quotes, as in ','.")
_FLAGS = {"i": regex.I, "m": regex.M, "s": regex.S, "x": regex.X, "g": 0, "d": 0}


@cache
def _compiled(pattern: str, spaced: bool) -> regex.Pattern[str]:
    return regex.compile(rf"\s*(?:{pattern})" if spaced else pattern)


def _unescaped(text: str) -> str:
    return regex.sub(r"\\(.)", r"\1", text)


class Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.conditions = 0

    def fail(self, advice: Message) -> NoReturn:
        raise not_understood(self.text, self.at, advice)

    def take(self, pattern: str, spaced: bool = True) -> regex.Match[str] | None:
        found = _compiled(pattern, spaced).match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found

    def need(self, pattern: str, advice: Message) -> regex.Match[str]:
        return self.take(pattern) or self.fail(advice)

    def query(self) -> Query:
        query = self.with_options(Query(self.text, condition := self.chain(0)))
        if not is_positive(condition):
            raise UserError("The query only says what must not occur. Add what should, as in Haus && !Tür.")
        return query

    def with_options(self, query: Query) -> Query:
        while self.at < len(self.text):
            self.option(query)
        return query

    def chain(self, depth: int) -> Condition:
        """As in DDC, && and || bind alike, from left to right."""
        condition = self.negation(depth)
        while not self.take(r"(?=\)|!?\s*#|$)"):
            if self.take(r"(?=(?:AND|OR|NOT|UND|ODER|NICHT)\s+\S)"):
                self.fail(
                    Message("Write && for and, || for or, and && ! for not. To find this very word, write it with @.")
                )
            either = (joint := self.take(r"(\|\|)|&&")) and joint[1]
            following = self.negation(depth)
            condition = Either((condition, following)) if either else Both(condition, following)
        return condition

    def negation(self, depth: int) -> Condition:
        if depth > DEEPEST:
            self.fail(Message("Brackets and negations may lie {limit} deep.", limit=DEEPEST))
        if self.take(r"!(?!/)"):
            inner = self.negation(depth + 1)
            return inner.part if isinstance(inner, Not) else Not(inner)
        if self.take(r"\("):
            inner = self.chain(depth + 1)
            self.need(r"\)", Message("A closing bracket is missing."))
            return self.on_token(inner) if isinstance(inner, TokenCondition) else inner
        if self.take(r"(?i)near\s*\("):
            return self.near()
        if number := self.take(_WITH_COMMAS):
            return self.on_token(in_word_forms(Term(WORD, (number[1],), True)))
        return self.phrase()

    def near(self) -> Condition:
        advice = Message("Write near(A, B, 3): two or three words or phrases, and the most tokens between them.")
        parts: list[Condition] = []
        while len(parts) < 2 or not (gap := self.take(r"(\d{1,9})\s*\)")):
            if len(parts) == 3:
                self.fail(advice)
            parts.append(self.phrase())
            self.need(",", advice)
        most = min(int(gap[1]), WIDEST_GAP)
        gaps = ((0, most),) * (len(parts) - 1)
        return Either(tuple(Phrase(order, gaps, most) for order in permutations(parts)))

    def phrase(self) -> Condition:
        if not self.take(_QUOTE):
            return self.on_token(self.term())
        parts, gaps = [self.token_in_phrase()], []
        while not self.take(_QUOTE):
            gap = self.take(r"#([<>=]?)(\d{1,9})")
            size = min(int(gap[2]), WIDEST_GAP) if gap else 0
            gaps.append({"=": (size, size), ">": (size, WIDEST_GAP)}.get(gap[1] if gap else "", (0, size)))
            parts.append(self.token_in_phrase())
        self.take(r"=\d{1,3}")
        return Phrase(tuple(parts), tuple(gaps))

    def token_in_phrase(self) -> TokenCondition:
        if self.take("$"):
            self.fail(Message("Close the phrase with a quotation mark."))
        if mark := self.take(r"[,.;:?]|!(?!/)"):
            return Term(WORD, (mark[0].strip(),))
        return self.on_token(self.term())

    def on_token(self, condition: TokenCondition) -> TokenCondition:
        while joint := self.take(_ON_TOKEN):
            written = joint[0].strip().lower()
            how = {"&=": "with", "|=": "withor", "!=": "without", "!with": "without"}.get(written, written)
            condition = OnToken(how, condition, self.term())
        return condition

    def count_condition(self) -> None:
        self.conditions += 1
        if self.conditions > MOST_CONDITIONS:
            self.fail(
                Message(
                    "A query may have {limit} conditions. Put many words into one set: {{a, b, c}}",
                    limit=MOST_CONDITIONS,
                )
            )

    def term(self) -> TokenCondition:
        self.count_condition()
        condition: TokenCondition
        if self.take(r"\("):
            condition = self.on_token(self.term())
            self.need(r"\)", Message("Within a phrase or after 'with', brackets hold the conditions of one token."))
        elif place := self.take(r"\$\.\s*=\s*(-?\d{1,6})"):
            condition = Place(int(place[1]))
        elif self.take(r"(?=\$)"):
            names = "|".join(_LAYERS)
            layer = self.need(
                rf"(?i)\$({names})\s*=",
                Message("After $ come w=, l=, p=, f= or .= for word, lemma, tag, feature or place."),
            )
            condition = self.on_layer(_LAYERS[layer[1].lower()])
        else:
            condition = in_word_forms(self.test(WORD))
        self.take(r"=\d{1,3}")
        return condition

    def on_layer(self, layer: str) -> TokenCondition:
        if layer != FEATURE:
            return in_word_forms(self.test(layer)) if layer in (WORD, LEMMA) else self.test(layer)
        if self.take(r"(?=!?/)"):
            return self.test(FEATURE)
        name = self.need(_FEATURE_NAME, Message("Give a feature and its value, as in $f=Case=Nom."))
        condition: TokenCondition = replace(self.test(FEATURE), feature=name[1])
        while further := self.take(rf"\|{_FEATURE_NAME}", spaced=False):
            self.count_condition()
            condition = OnToken("with", condition, replace(self.test(FEATURE), feature=further[1]))
        return condition

    def test(self, layer: str) -> Term:
        if opening := self.take(r"(!?)(?=/)"):
            return self.expression(layer, bool(opening[1]))
        expands = not self.take("@") and layer in (WORD, LEMMA)
        if self.take(r"\{"):
            values = [self.literal()]
            while not self.take(r",?\s*\}"):
                self.take(",")
                values.append(self.literal(Message("Close the set with }.")))
            return Term(layer, tuple(values), expands)
        if self.take(rf"\*(?!{_BARE}|')"):
            return ANY
        if self.take(r"(?=\^\w)"):
            self.fail(Message("A regular expression needs a slash at both ends, as in /^power/."))
        before, value, after = self.take(r"\*"), self.literal(), self.take(r"\*", spaced=False)
        if self.take(rf"(?=\s*\|\s*\w)(?!\|{_FEATURE_NAME})", spaced=False):
            self.fail(Message("For either of two words, write two bars: house || home."))
        if self.take(rf"(?=[?\[\]\\^|*]|(?<=\*){_BARE})(?!\|[|=]|\]|\|{_FEATURE_NAME})", spaced=False):
            self.fail(
                Message("A * stands only at a word's start or end. Put other patterns between slashes: /^Platten?$/")
            )
        if not before and not after:
            return Term(layer, (value,), expands)
        return wildcard(layer, value, bool(before), bool(after))

    def expression(self, layer: str, negated: bool) -> Term:
        body = self.need(
            r"/((?:\\.|[^/\\])+)/", Message("A regular expression needs a slash at both ends, as in /^power/.")
        )[1]
        flags = written[0] if (written := self.take(f"[{''.join(_FLAGS)}]+", spaced=False)) else ""
        if self.take(r"(?=\w)", spaced=False):
            self.fail(Message("The flags are g for the whole word, i to ignore case, and d to ignore accents."))
        body = without_accents(body) if "d" in flags else body
        compile_pattern(body)
        pattern = compile_pattern(f"^(?:{body})$" if "g" in flags else body, sum(_FLAGS[one] for one in set(flags)))
        return Term(layer, pattern=pattern, ignores_accents="d" in flags, negated=negated)

    def literal(self, advice: Message = _NO_WORD) -> str:
        found = self.need(rf"'((?:\\.|[^'\\])+)'|({_BARE}|'\p{{L}}+)", advice)
        return _unescaped(found[1] or found[2])

    def date(self) -> str:
        before, written = self.at, self.take(r"[^,\]]*")
        if written and written[0].strip() and not parse_date(written[0]):
            self.at = before
            self.fail(Message("Write a date as 1900, 1900-05 or 1900-05-31."))
        return (written and parse_date(written[0])) or ""

    def option(self, query: Query) -> None:
        if has := self.take(r"(?i)(!?)\s*#has(?:_field)?\s*\["):
            advice = Message("Write #has[author, /Goethe/].")
            name = self.literal(advice)
            self.need(",", advice)
            spaced = self.take(r"([^\]/*{'@!\s][^\]*]*)(?=\])")
            query.filters.append((name, Term(WORD, (spaced[1].strip(),)) if spaced else self.test(WORD), not has[1]))
        elif self.take(r"(?i)#token\s*\["):
            query.narrowings.append(self.with_value())
        elif self.take(r"(?i)#collocate\s*\["):
            query.narrowings.append(self.with_collocate())
        elif self.take(r"(?i)#date\s*\["):
            query.earliest = query.latest = self.date()
        elif order := self.take(r"(?i)#(?:(asc|less_by)|desc|greater_by)_date(\s*\[)?"):
            query.order = "asc_date" if order[1] else "desc_date"
            if not order[2]:
                return
            query.earliest, query.latest = self.date(), self.date() if self.take(",") else ""
            if query.latest and sort_key(query.earliest)[: len(query.latest)] > sort_key(query.latest):
                self.fail(Message("The earlier date comes first."))
        else:
            self.plain_option(query)
            return
        self.need(r"\]", Message("A closing ] is missing. For a span of dates write #asc_date[1900, 1950]."))

    def with_value(self) -> WithValue:
        advice = Message("Write #token[lemma, -1, electric]: an attribute, a position and a value.")
        attribute = self.literal(advice)
        position = int(self.need(r",\s*([+-]?\d\d?)\s*,", advice)[1])
        value = "" if self.take("''") else self.literal(advice)
        return WithValue(attribute, position, value, bool(self.take("%c")))

    def with_collocate(self) -> WithCollocate:
        advice = Message("Write #collocate[war, 5, 5]: a lemma, and the words before and after the hit, or a relation.")
        lemma = self.literal(advice)
        if window := self.take(r",\s*(\d{1,3})\s*,\s*(\d{1,3})"):
            return WithCollocate(lemma, (int(window[1]), int(window[2])))
        self.need(",", advice)
        relations = [self.literal(advice)]
        while self.take(","):
            relations.append(self.literal(advice))
        return WithCollocate(lemma, None, tuple(relations))

    def plain_option(self, query: Query) -> None:
        if random := self.take(r"(?i)#rand(?:om)?\b(?:\s*\[\s*(\d{1,9})?\s*\])?"):
            query.order, query.seed = "random", int(random[1]) if random[1] else None
        elif context := self.take(r"(?i)#(?:cntxt|n)\s*(?|(\d\d?)\b|\[\s*(\d\d?)\s*\])"):
            query.context = int(context[1])
        elif lines := self.take(r"(?i)#(?:(join)|sep(?:arate)?)(?:_hits)?\b"):
            query.joins = bool(lines[1])
        elif within := self.take(r"(?i)#(?:within|in)\s+(?:(file|row)|s|sentence)\b"):
            query.within_row = bool(within[1])
        elif self.take(r"(?i)#old\b"):
            query.takes_old_spellings = True
        elif self.take(r"(?i)#own\b"):
            query.narrowings.append(OwnHits())
        elif self.take(r"(?=\))"):
            self.fail(Message("This bracket was never opened."))
        else:
            options = "#has, #date, #asc_date, #desc_date, #random, #cntxt, #join, #sep, #old, #within file"
            options += ", #token, #collocate, #own"
            self.fail(Message("The options are {options}. They follow the whole condition.", options=options))
