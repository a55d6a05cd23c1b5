"""From the text of an expression to the function that computes it."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any, NoReturn

import pyarrow.compute as pc
import regex

from workbench.data.expressions.functions import CONSTANTS, FUNCTIONS
from workbench.data.expressions.operations import COMPARISONS, Evaluate, applied, calculated, chosen, truths
from workbench.data.expressions.values import Rows, Values
from workbench.errors import UserError
from workbench.wording import Message, listed

LONGEST, DEEPEST = 20_000, 60
_TOKEN = regex.compile(
    r"""\s*(?:(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)|"(?P<text>(?:\\.|[^"\\])*)"|„(?P<text>[^“]*)“"""
    r"|“(?P<text>[^”]*)”|\[(?P<attribute>(?:\\.|[^\]\\])+)\]|(?P<name>[^\W\d][\w.]*)"
    r"|(?P<mark>&&|\|\||[<>=!]=|[-+*/%^<>!(),])|(?P<end>$))"
)
_BARE_DATE = regex.compile(r"\d{3,4}-(?:\d\d?-\d\d?|0\d)(?![\d.])")
"""Nobody means this as a subtraction."""
_ORDERS = ("<", "<=", ">", ">=")
_BINDING = {"||": 1, "&&": 2, **dict.fromkeys(COMPARISONS, 3), "+": 4, "-": 4, "*": 5, "/": 5, "%": 5, "^": 7}


@dataclass(frozen=True)
class Expression:
    attributes: tuple[str, ...]
    evaluate: Evaluate
    """From rows whose columns are these attributes."""


def parse_expression(text: str) -> Expression:
    if len(text) > LONGEST:
        raise UserError("The expression is longer than {limit:,} characters.", limit=LONGEST)
    attributes: list[str] = []
    evaluate = _Parser(text, attributes).whole(0)
    return Expression(tuple(attributes), evaluate)


def _unescaped(text: str) -> str:
    return regex.sub(r'\\([nt"\\])', lambda found: {"n": "\n", "t": "\t"}.get(found[1], found[1]), text)


def _chained(first: Evaluate, rest: list[tuple[str, Evaluate]]) -> Evaluate:
    def evaluate(rows: Rows) -> Values:
        values = first(rows)
        for mark, following in rest:
            values = applied(mark, values, following, rows)
        return values

    return evaluate if rest else first


def _wrong_count(name: str, given: int) -> Message:
    fewest, most, _ = FUNCTIONS[name]
    values = {"function": name, "fewest": fewest, "given": given}
    if name in ("min", "max", "sum", "avg"):
        return Message(
            "{function} takes {fewest} or more in its brackets, not {given}. "
            "It works within one row; Aggregate works across rows.",
            **values,
        )
    if most > fewest:
        return Message("{function} takes {fewest} or more in its brackets, not {given}.", **values)
    return Message("{function} takes {fewest} in its brackets, not {given}.", **values)


class _Parser:
    def __init__(self, text: str, attributes: list[str]) -> None:
        self.text = text
        self.at = 0
        self.attributes = attributes
        self.token = self._read(0)

    def _read(self, at: int) -> regex.Match[str]:
        self.at = len(self.text) - len(self.text[at:].lstrip())
        token = _TOKEN.match(self.text, at)
        if not token:
            self.fail(
                Message(
                    'Text stands in "double quotes", a name with spaces in [brackets], '
                    "and == asks whether two are equal."
                )
            )
        return token

    def fail(self, advice: Message) -> NoReturn:
        excerpt = f"{self.text[max(self.at - 30, 0) : self.at]}▸{self.text[self.at : self.at + 20]}"
        raise UserError(
            "The expression is not understood at character {place}, {excerpt} – {advice}",
            place=self.at + 1,
            excerpt=excerpt,
            advice=advice,
        )

    def take(self, mark: str | None = None) -> regex.Match[str] | None:
        if mark and self.token["mark"] != mark:
            return None
        taken, self.token = self.token, self._read(self.token.end())
        return taken

    def whole(self, depth: int) -> Evaluate:
        evaluate = self.expression(0, depth)
        if self.token.lastgroup != "end":
            self.fail(Message("An operator such as + or && is missing, or this bracket was never opened."))
        return evaluate

    def expression(self, least: int, depth: int) -> Evaluate:
        if depth > DEEPEST:
            self.fail(Message("Brackets and functions may lie {limit} deep.", limit=DEEPEST))
        first = self.operand(depth)
        rest: list[tuple[str, Evaluate]] = []
        while _BINDING.get(mark := self.token["mark"], -1) >= least:
            if mark in _ORDERS and rest and rest[-1][0] in COMPARISONS:  # It would compare true or false with a number.
                self.fail(Message("Join two comparisons with &&, as in 1 < x && x < 100."))
            self.take()
            rest.append((mark, self.expression(_BINDING[mark] + (mark != "^"), depth + 1)))
        return _chained(first, rest)

    def operand(self, depth: int) -> Evaluate:
        if self.token["mark"] in ("-", "+", "!"):
            mark = self.token["mark"]
            self.take()
            inner = self.expression(6, depth + 1)
            if mark == "!":
                return lambda rows: Values(pc.invert(truths(inner(rows), rows)))
            return lambda rows: calculated(mark, Values.constant(0), inner(rows), rows)
        if self.take("("):
            inner = self.expression(0, depth + 1)
            if not self.take(")"):
                self.fail(Message("A closing bracket is missing."))
            return inner
        token = self.token
        value: Any
        if token.lastgroup in ("mark", "end"):
            self.fail(Message("A value is missing."))
        if token["number"] and _BARE_DATE.match(self.text, token.start("number")):
            self.fail(Message('A date stands in double quotes, as in "1900-05-31".'))
        self.take()
        if token["name"] and self.token["mark"] == "(":
            return self.call(token, depth)
        if token["number"]:
            value = int(token["number"]) if regex.fullmatch(r"\d{1,18}", token["number"]) else float(token["number"])
            value = value if math.isfinite(value) else None
        elif token["text"] is not None:
            value = _unescaped(token["text"])
        elif token["name"] in CONSTANTS:
            value = CONSTANTS[token["name"]]
        else:
            self.attributes.append(token["name"] or regex.sub(r"\\(.)", r"\1", token["attribute"]))
            place = len(self.attributes) - 1
            return lambda rows: rows.columns[place]
        return lambda rows: Values.constant(value)

    def call(self, token: regex.Match[str], depth: int) -> Evaluate:
        name = token["name"]
        arguments: list[Evaluate] = []
        self.take("(")
        if name == "eval":
            return self.evaluated(depth)
        while not self.take(")"):
            if arguments and not self.take(","):
                self.fail(Message("A comma or a closing bracket is missing."))
            arguments.append(self.expression(0, depth + 1))
        self.at = token.start("name")
        if name not in FUNCTIONS:
            self.fail(Message("The functions are {names}.", names=listed(sorted(FUNCTIONS), 80)))
        fewest, most, function = FUNCTIONS[name]
        if not fewest <= len(arguments) <= most:
            self.fail(_wrong_count(name, len(arguments)))
        self.at = self.token.start(self.token.lastgroup or 0)
        if name == "if":
            return partial(chosen, arguments[0], arguments[1], arguments[2])
        return lambda rows: function(rows, *(argument(rows) for argument in arguments))

    def evaluated(self, depth: int) -> Evaluate:
        """What a macro holds, as a part of the expression."""
        text = self.token["text"]
        if text is None or not (self.take() and self.take(")")):
            self.fail(Message("eval takes one macro or one text in quotes."))
        return _Parser(_unescaped(text), self.attributes).whole(depth + 1)
