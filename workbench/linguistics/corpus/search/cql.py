"""CQL as the Corpus Workbench has it, with the forms that Sketch Engine adds."""

from dataclasses import replace
from typing import NoReturn

import regex

from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import LEMMA, WORD
from workbench.linguistics.corpus.index.stretches import TEXT, USUAL_STRUCTURES
from workbench.linguistics.corpus.search import ddc
from workbench.linguistics.corpus.search.names import DATE
from workbench.linguistics.corpus.search.tag_pairs import in_a_row, paired
from workbench.linguistics.corpus.search.tree import (
    ANY,
    MATCH,
    MATCH_END,
    STANDARD,
    STRATEGIES,
    TARGET,
    Alternatives,
    Border,
    Cql,
    Distance,
    Element,
    InRegion,
    OfLabel,
    OneOf,
    OnToken,
    Pattern,
    Query,
    Regions,
    Related,
    Repeat,
    Run,
    Same,
    Term,
    Token,
    TokenCondition,
    Value,
    not_understood,
    widths,
)
from workbench.linguistics.corpus.search.values import term_of
from workbench.wording import Message

MOST_REPEATS = 500
_STRING = r'"((?:\\.|""|[^"\\])*+)"' r"|'((?:\\.|''|[^'\\])*+)'" r"|[„“”]((?:\\.|[^„“”\\])*+)[“”]"
_ONLY_IN_CQL = r"\s*(?:%[cdl]|(?:!|not\s+)?(?:within|containing)\b|expand\s+(?:left\s+|right\s+)?to\b|cut\s+\d+;?$)"
_OPENING = regex.compile(
    rf"(?:[\s()|@?*+]|\w+:|(?<=\?)\w+|\{{[\d, ]*\}}|(?:{_STRING})(?!{_ONLY_IN_CQL}))*+"
    rf"(?:[\[<]|(?:{_STRING}){_ONLY_IN_CQL})"
)
_ONE_WORD = r'["„“”](?P<word>[^"„“”\s]+)["“”]\s*'
_WORDS_IN_A_ROW = regex.compile(rf"(?:{_ONE_WORD}|'(?P<word>\p{{L}}+)'\s*){{2,}};?")
_SURELY_EXPRESSION = r"\.[*+]|\w\|\w|\\[dwp]|\w\{\d"
_WITH_EXPRESSION = regex.compile(
    rf"(?:(?=.*(?:{_SURELY_EXPRESSION}|\w[?+]|\[\w|\[\S+\]))(?:{_ONE_WORD})+"
    rf"|(?=.*(?:{_SURELY_EXPRESSION}))(?:'[^'\s]+'\s*)+);?"
)
"""In DDC, single quotes hold words with marks, such as 'C++'."""
_QUOTED_WORD = r'["„“”](?![@$]\w)(?:\\.|[^"„“”\s\\])++["“”]'
_OPERATOR = r'(?<=["“”)])(?:[*+](?!\w)|\{[\d, ]+\})|\?\w*|;|::|(?<!\|)\|(?![|=])|(?:@|\w+:)\s*(?=["„“”])'
_WITH_OPERATOR = regex.compile(
    rf'(?:(?P<operator>{_OPERATOR})|(?P<word>{_QUOTED_WORD})|[\s()*+@]|\{{[\d, ]*\}})++(?!["„“”])'
)
"""A repetition must touch what it repeats, since `"chapter" {1, 2}` is a word and a set in DDC."""
_OUTSIDE_BRACKETS = regex.compile(
    r'(?:\w+\s+|"\w+"\s*)*\K!\s*\[\s*\w+\s*!?=|(?:word|lemma|pos|tag|lc)\s*!?=\s*"|\w+(?=\s+\[\s*\w+\s*!?=)'
)
_NAMED = regex.compile(r'\w+\s*=\s*[\["<]')
_MEET = r'(?<=\()(?:meet|union)(?=[\s(]*(?:meet\s*)?[\["]|.*\s-?\d+\s+-?\d+\s*\)$)'
_UNSUPPORTED = rf'MU(?=\s*\()|TAB(?=\s*[\["])|{_MEET}|/\w+(?=\[\w*\]$)'
_NAME, _ORDER = r"[^\W\d]\w*(?:-\w+)*", r"<=|>=|<|>"
_RELATION = r"(!\s*|not\s+)?(within|containing)\b"
_COMMAND = r"(expand|cut|sort|group|count)\b"
_VALUE = Message('Put the value between quotation marks, as in [lemma="take"].')
_TOO_DEEP = Message("Brackets and negations may lie {limit} deep.", limit=ddc.DEEPEST)


def is_cql(text: str) -> bool:
    """Whether a bracket or quoted words with an operator come before anything that only DDC has.

    It also is if it has only quoted words, with an expression among them.
    """
    if (found := _WITH_OPERATOR.match(text)) and found["operator"] and found["word"]:
        return True
    return bool(_OPENING.match(text) or _WITH_EXPRESSION.fullmatch(text))


def refuse_doubtful(text: str) -> None:
    """What would silently find something else when it is read as DDC."""
    if found := regex.match(rf"\(?({_UNSUPPORTED})", text):
        raise not_understood(text, found.start(1), Message("'{name}' is not supported.", name=found[1]))
    if found := _OUTSIDE_BRACKETS.match(text):
        advice = Message('In CQL, all about a token stands in its brackets, as in [tag!="NN"].')
        raise not_understood(text, found.start(), advice)
    if _NAMED.match(text):
        raise not_understood(text, 0, Message("Queries have no names here. Leave out the name and the equals sign."))
    if (found := _WORDS_IN_A_ROW.fullmatch(text)) and not is_cql(text):
        words = found.captures("word")
        raise UserError(
            "This means words in a row in CQL, but words in one sentence in DDC. Write {row} or {both}.",
            row=" ".join(f'[word="{word}"]' for word in words),
            both=" && ".join(words),
        )


def _negated(condition: TokenCondition) -> TokenCondition:
    return OnToken("without", ANY, condition)


def _shown_by_tokens(element: Element) -> Element:
    """With the next token after each region that has none."""
    match element:
        case Border(Regions(are_empty=True)):
            return Run((element, Token(ANY)))
        case Run(parts) | Alternatives(parts):
            return replace(element, parts=tuple(map(_shown_by_tokens, parts)))
        case Repeat(part):
            return replace(element, part=_shown_by_tokens(part))
    return element


class _Conditions(ddc.Parser):
    """What stands within a token's brackets or a tag, or after `::`."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.labels = {MATCH, MATCH_END}

    def fail_at(self, at: int, advice: Message) -> NoReturn:
        self.at = at
        self.fail(advice)

    def condition(self, depth: int = 0, is_global: bool = False) -> TokenCondition:
        condition = self._either(depth, is_global)
        while self.take("->"):
            condition = OnToken("withor", _negated(condition), self._either(depth, is_global))
        return condition

    def _either(self, depth: int, is_global: bool) -> TokenCondition:
        condition = self._both(depth, is_global)
        while self.take(r"\|\|?"):
            condition = OnToken("withor", condition, self._both(depth, is_global))
        return condition

    def _both(self, depth: int, is_global: bool) -> TokenCondition:
        condition = self._single(depth, is_global)
        while self.take("&&?"):
            condition = OnToken("with", condition, self._single(depth, is_global))
        return condition

    def _single(self, depth: int, is_global: bool) -> TokenCondition:
        if depth > ddc.DEEPEST:
            self.fail(_TOO_DEEP)
        if self.take("!"):
            return _negated(self._single(depth + 1, is_global))
        if self.take(r"\("):
            inner = self.condition(depth + 1, is_global)
            self.need(r"\)", Message("A closing bracket is missing."))
            return inner
        self.count_condition()
        at = self.at
        if border := self.take(rf"([lr]bound)\s*\(\s*({_NAME})\s*\)"):
            self._need_label("", is_global, at)
            return InRegion(border[2], border[1], at)
        if distance := self.take(rf"dist(abs|ance)?\s*\(\s*(\w+)\s*,\s*(\w+)\s*\)\s*({_ORDER}|!=|=)\s*(-?\d{{1,9}})"):
            first, second = (self._known(label, at) for label in distance.group(2, 3))
            self._need_label(first and second, is_global, at)
            return Distance(first, second, distance[1] == "abs", distance[4], int(distance[5]))
        if function := self.take(r"(?=(?!int\b)(\w+)\()"):
            self.fail(Message("'{name}' is not supported.", name=function[1]))
        is_number, value = self.take(r"int\s*\("), self._value()
        if is_number:
            self.need(r"\)", Message("A closing bracket is missing."))
        return self._comparison(value, is_global, bool(is_number))

    def _need_label(self, label: str, is_global: bool, at: int) -> None:
        """After `::` no token is being tested."""
        if is_global and not label:
            self.fail_at(at, Message("Say whose attribute it is, as in a.lemma or match.text_year."))

    def _known(self, label: str, at: int) -> str:
        if label != "_" and label not in self.labels:
            self.fail_at(at, Message("No token before this has the label '{label}', as in {label}:[].", label=label))
        return "" if label == "_" else label

    def _value(self) -> Value:
        at = self.at
        found = self.need(rf"(?:(\w+)\.)?({_NAME})", Message('Name an attribute, as in [word="take"] or [pos="NN"].'))
        return Value(self._known(found[1] or "_", at), found[2], at)

    def _comparison(self, value: Value, is_global: bool, is_number: bool) -> TokenCondition:
        if not self.take(r"""(?=!?=|[<>]=|<|>\s*(?:[-\d]|["']-?\d)|(?:not\s+)?(?:contains|matches)\b)"""):
            if value.attribute in self.labels and not value.label:
                return OfLabel(value.attribute, None)
            self._need_label(value.label, is_global, value.at)
            return OfLabel(value.label, InRegion(value.attribute, at=value.at))
        self._need_label(value.label, is_global, value.at)
        if not is_number and (sign := self.take(r"(!?)==?\s*(?=(?:\w+\.)?[^\W\d])")):
            other = self._value()
            if not (other.label or other.attribute in (WORD, LEMMA) or self.text.startswith("_.", sign.end())):
                self.fail_at(other.at, _VALUE)
            self._need_label(other.label, is_global, other.at)
            return Same(value, other, bool(sign[1]))
        term = self.value_test(value.attribute, value.at, is_number)
        return OfLabel(value.label, term) if value.label else term

    def value_test(self, layer: str, at: int, is_number: bool = False) -> Term:
        sign = self.need(rf"!?==?|{_ORDER}|(?:not\s+)?(?:contains|matches)", _VALUE)[0].strip()
        if is_number or sign[0] in "<>":
            if self.take(r"""(?=["']?(?:\d+[./]\d+[./]|\d+/|\d{4}-\d(?!\d)))"""):
                self.fail_at(self.at, Message('Write a date as "1960-06-01" or "1960-06".'))
            number = self.need(rf"""["']?({DATE}|-?\d{{1,15}}(?:\.\d+)?)["']?""", Message("A number is missing."))[1]
            comparison = sign.replace("==", "=")
            return Term(layer, (number,), comparison=comparison, is_whole=is_number, is_literal=True, at=at)
        return replace(self.string(layer, at, sign), negated=sign.startswith(("!", "not")))

    def string(self, layer: str, at: int, sign: str = "=") -> Term:
        before = self.at
        found = self.need(_STRING, Message("Close the quotation mark.") if self.take(r"""(?=["'„“])""") else _VALUE)
        body = (found[1] or "").replace('""', '"') or (found[2] or "").replace("''", "'") or found[3] or ""
        flags = written[1] if (written := self.take(r"%([a-z]*)")) else ""
        if written and not regex.fullmatch("[cdl]+", flags):
            advice = Message("The flags are %c to ignore case, %d to ignore accents, and %l for no expression.")
            self.fail_at(written.start(), advice)
        try:
            return replace(term_of(layer, body, flags, sign), at=at)
        except UserError as error:
            self.fail_at(before, Message("{problem}", problem=error))


class Parser(_Conditions):
    def query(self) -> Query:
        strategy = self.take(rf"\(\?({'|'.join(STRATEGIES)})\)")
        self._with_attribute: set[str] = set()
        self._strategy = strategy[1] if strategy else STANDARD
        found = self._complete(self._related(0), 0)
        self.take(";")
        if unsupported := self.take(f"(?={_COMMAND})"):
            self.fail(Message("'{name}' is not supported.", name=unsupported[1]))
        if not self.take(r"(?=!?\s*#|\)|$)"):
            self.fail(Message("A token in square brackets, 'within' or the end of the query is expected."))
        return self.with_options(Query(self.text, found))

    def _complete(self, found: Cql | Element, at: int) -> Cql:
        return found if isinstance(found, Cql) else self._pattern(found, at)

    def _pattern(self, element: Element, at: int) -> Pattern:
        """As in Sketch Engine, an opening tag alone finds the token after it."""
        if isinstance(element, Border) and element.opens:
            element = Run((element, Token(ANY)))
        if not widths(element)[0] and not widths(element := _shown_by_tokens(element))[0]:
            self.fail_at(at, Message("This would also match no token at all. At least one must be there, as with []+."))
        return Pattern(paired(element, self.text), strategy=self._strategy)

    def _related(self, depth: int) -> Cql | Element:
        at = self.at
        found = self._constrained(self._alternatives(depth), at)
        while relation := self.take(_RELATION):
            first, negated, contains = self._complete(found, at), bool(relation[1]), relation[2] == "containing"
            narrowed = first if isinstance(first, Pattern) and not negated and not contains else None
            if narrowed and (most := self.take(r"(\d{1,6})\b(?!\s*:)")):
                found = self._within_so_many(narrowed, int(most[1]))
            elif isinstance(second := self._other(depth), Regions) and narrowed:
                found = self._constrained(replace(narrowed, within=(*narrowed.within, second)), at)
            else:
                found = Related(first, second, contains, negated)
        return found

    def _within_so_many(self, pattern: Pattern, count: int) -> Pattern:
        """Tokens after the first, or regions."""
        at = self.at
        if self.take(r"words?\b") or not (name := self.take(rf"(?!{_RELATION}|{_COMMAND})(?P<name>{_NAME})")):
            return replace(pattern, longest=count + 1)
        regions = Regions(name["name"], at=at, are_empty=False)
        if not count:
            self.fail_at(at, Message("This would also match no token at all. At least one must be there, as with []+."))
        if count == 1:
            return replace(pattern, within=(*pattern.within, regions))
        return replace(pattern, within_several=(regions, count))

    def _other(self, depth: int) -> Cql:
        """What follows `within` or `containing`."""
        at = self.at
        if name := self.take(rf"({_NAME})\b(?!\s*:(?!:))"):
            return Regions(name[1], at=at)
        found = self._alternatives(depth)
        if isinstance(found, Border) and found.opens:
            return found.regions
        return found if isinstance(found, Regions | OneOf) else self._complete(self._constrained(found, at), at)

    def _constrained(self, found: Cql | Element, at: int) -> Cql | Element:
        if not self.take(r"::|&"):
            return found
        pattern = found if isinstance(found, Pattern) else self._pattern(self._element(found, at), at)
        if isinstance(found, Regions) and USUAL_STRUCTURES.get(found.structure) == TEXT:
            pattern = replace(pattern, within=(found,))  # It may then be as long as the text.
        constraint = self.condition(is_global=True)
        if pattern.constraint:
            constraint = OnToken("with", pattern.constraint, constraint)
        return replace(pattern, constraint=constraint)

    def _element(self, found: Cql | Element, at: int) -> Element:
        if isinstance(found, Regions):
            opening, closing = (Border(found, opens, found.structure) for opens in (True, False))
            filled = in_a_row([opening, Repeat(Token(ANY), 1, None), closing])
            if found.structure in USUAL_STRUCTURES:
                return filled
            return Alternatives((filled, Border(replace(found, are_empty=True), True)))
        if isinstance(found, OneOf):
            return Alternatives(tuple(self._element(one, at) for one in found.parts))
        if isinstance(found, Cql):
            self.fail_at(at, Message("'within', 'containing' and '::' cannot stand inside a longer pattern."))
        return found

    def _alternatives(self, depth: int) -> Cql | Element:
        parts = [(self.at, self._run(depth))]
        while self.take(r"\|"):
            parts.append((self.at, self._run(depth)))
        if len(parts) == 1:
            return parts[0][1]
        flat = [own for _, one in parts for own in (one.parts if isinstance(one, OneOf) else [one])]
        if len(regions := [one for one in flat if isinstance(one, Regions)]) == len(flat):
            return OneOf(tuple(regions))
        return Alternatives(tuple(self._element(one, at) for at, one in parts))

    def _run(self, depth: int) -> Cql | Element:
        parts = [(self.at, self._repeat(depth))]
        while self.take(r"""(?=[\[(<@"'„“”]|\w+\s*:(?!:))"""):
            parts.append((self.at, self._repeat(depth)))
        return parts[0][1] if len(parts) == 1 else in_a_row([self._element(one, at) for at, one in parts])

    def _repeat(self, depth: int) -> Cql | Element:
        at, found = self.at, self._primary(depth)
        before = self.at
        if mark := self.take(r"[?*+]"):
            fewest, most = {"?": (0, 1), "*": (0, None), "+": (1, None)}[mark[0].strip()]
        elif self.take(r"\{"):
            counts = self.need(r"(\d{0,9})\s*(,?)\s*(\d{0,9})\s*\}", Message("Write {2}, {0,3} or {1,}."))
            fewest = int(counts[1] or 0)
            most = int(counts[3]) if counts[3] else None if counts[2] else fewest
            if most is not None and (most < fewest or not most):
                self.fail_at(before, Message("The smaller number comes first, and the larger is at least 1."))
            if max(fewest, most or 0) > MOST_REPEATS:
                self.fail_at(before, Message("A part may repeat {limit} times.", limit=MOST_REPEATS))
        else:
            return found
        return Repeat(self._element(found, at), fewest, most)

    def _primary(self, depth: int) -> Cql | Element:
        if depth > ddc.DEEPEST:
            self.fail(_TOO_DEEP)
        if self.take(r"\("):
            inner = self._related(depth + 1)
            self.need(r"\)", Message("A closing bracket is missing."))
            return inner
        return self._tag() if self.take("<") else self._token()

    def _tag(self) -> Border | Regions:
        advice = Message('Write a structure as <s>, </s> or <s/>, or with a condition as <text year="1900">.')
        closes, at, name = self.take("/"), self.at, self.need(_NAME, advice)[0].strip()
        test: TokenCondition | None = None
        at_any_depth, written = False, name
        if self.take(r"""(?=!?=|(?:not\s+)?(?:contains|matches)\s*["'])"""):  # CQP's <text_year="1900">
            self._with_attribute.add(name)
            name, _, attribute = name.partition("_")
            test = self.value_test(attribute, at)
        elif closes and name in self._with_attribute:
            name = name.partition("_")[0]
        while not closes and not self.take(r"(?=/?\s*>|$)"):
            own, at_any_depth = self.condition(), True
            test = own if test is None else OnToken("with", test, own)
        regions = Regions(name, test, at, at_any_depth)
        return regions if self.need(r"(/?)\s*>", advice)[1] else Border(regions, not closes, written)

    def _token(self) -> Token:
        self.count_condition()
        at = self.at
        labels = [TARGET] if self.take(r"@0?:?") else []
        if label := self.take(r"(\w+)\s*:(?!:)"):
            labels.append(label[1])
        if opening := self.take(r"\[(:?)"):
            closing = rf"{opening[1]}\]"
            condition = ANY if self.take(f"(?={closing})") else self.condition()
            self.need(closing, Message("Join conditions with & or |, and close the token with ]."))
        elif self.take(r"""(?=["'„“”])"""):
            condition = self.string(WORD, self.at)
        else:
            self.fail(Message('A token is missing, such as [lemma="take"] or [] for any.'))
        self.labels.update(labels)
        return Token(condition, tuple(labels), looks_ahead=bool(opening and opening[1]), at=at)
