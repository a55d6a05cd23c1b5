"""Running a subprocess for each combination of some parameters."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import product, takewhile
from typing import ClassVar

import numpy as np

from operators.control.gathering import Setting, setting_table, setting_text
from operators.control.loops import (
    GATHERED,
    Numbered,
    at_ports,
    check_rounds,
    from_ports,
    gathered_from,
    ports_in,
    ports_out,
)
from workbench.data.example_set import ExampleSet
from workbench.data.numbers import parse_real
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.linguistics.models.performance import Performance
from workbench.process import Boolean, Input, Operator, Output, Pairs, Round, Subprocess, Text
from workbench.process.graph import Listing, Written
from workbench.process.operator import Paths
from workbench.process.parameters import File, path_of
from workbench.wording import Message, counted, joined, listed

_PERFORMANCE = Input(Result, "performance", optional=True)
_BETTER_IF_LOWER = ("perplexity", "distance")
_BETTER_IF_HIGHER = ("gain_over_unigram", "log_likelihood", "joint_log_likelihood", "coherence", "NMI")
_OF_TOKENS = ("perplexity", "log_likelihood", "joint_log_likelihood")


def grid(text: str, whole: bool) -> list[str]:
    """`a, b, c`, `[min;max]`, `[min;max;step size]`, or `[min;max;steps;scale]`, which gives steps + 1 values."""
    if not (found := re.fullmatch(r"\s*\[(\s*[-+.\d][^][]*)\]\s*", text)):
        with_decimal_commas = re.fullmatch(r"[-+\d,\s]*", text) and re.search(r",\s", text)
        if ";" in text:
            separator = ";"
        elif with_decimal_commas:
            separator = r",\s"
        else:
            separator = r"(?<!\\),"
        return list(dict.fromkeys(filter(None, (one.strip().replace("\\,", ",") for one in re.split(separator, text)))))
    parts = [part.strip() for part in found[1].split(";")]
    scale = parts.pop() if len(parts) == 4 else ""
    if len(parts) not in (2, 3) or scale not in ("", "linear", "quadratic", "logarithmic"):
        raise UserError(
            "'{text}' is not a range such as [5;50;9;linear]. The scales are linear, quadratic and logarithmic.",
            text=text,
        )
    low, high, third = (*map(parse_real, parts), 1.0)[:3]
    if high < low or third <= 0 or (scale == "logarithmic" and low <= 0):
        raise UserError(
            "The range {text} must rise, in steps above 0, and if it is logarithmic start above 0.", text=text
        )
    if len(parts) == 2 and not (high - low).is_integer():
        raise UserError("Steps of 1 do not fit the range {text}. Add the size of a step, as in [0.1;1;0.1].", text=text)
    check_rounds(steps := int(min(third if scale else (high - low) / third + 1e-9, 1e12)))
    shares = np.arange(steps + 1) / max(steps, 1)
    if scale == "logarithmic":
        numbers = low * (high / low) ** shares
    elif scale == "quadratic":
        numbers = low + (high - low) * shares**2
    elif scale == "linear":
        numbers = low + (high - low) * shares
    else:
        numbers = low + third * np.arange(steps + 1)
    return list(dict.fromkeys(str(math.floor(number + 0.5)) if whole else f"{number:.12g}" for number in numbers))


def _shortened(paths: list[str]) -> dict[str, str]:
    """Without the folders that all share, so that a result does not change when its files move."""
    parts = {text: path_of(text).parts for text in paths}
    levels = zip(*(own[:-1] for own in parts.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {text: "/".join(own[shared:]) for text, own in parts.items()}


def _target(name: str) -> tuple[str, str]:
    operator, _, key = name.rpartition(".")
    return operator.replace("\\.", ".").strip(), key.strip()


class Sweeps(Operator):
    icon = "sweep"
    varies = True
    ports: ClassVar[str] = "output"
    tolerates: ClassVar[Mapping[str, str | None]] = {"error_handling": "fail on error"} | dict.fromkeys(
        ["log_performance", "log_all_criteria", "enable_parallel_execution"]
    )

    given = ports_in("input", "What each round gets.")
    grids = Pairs(
        key="parameters",
        columns=("operator.parameter", "values"),
        required=True,
        help="Such as LDA.number_of_topics with the values 5, 10, 20, or with the range [5;50;9;linear].",
    )
    synchronize = Boolean(False, help="Take the first values together, then the second, and not all combinations.")

    @classmethod
    def repathed(cls, written: Mapping[str, Written], paths: Paths) -> Mapping[str, Written]:
        def changed(name: str, values: str) -> str:
            return (
                "".join(f"{paths.change(one)};" for one in grid(values, False))
                if paths.is_parameter(*_target(name))
                else values
            )

        if not isinstance(listing := written.get("parameters"), Listing):
            return {}
        return {
            "parameters": replace(
                listing, entries=tuple((name, changed(name, values)) for name, values in listing.entries)
            )
        }

    @classmethod
    def overrides(cls, written: Mapping[str, Written]) -> set[tuple[str, str]]:
        return {_target(name) for name, _ in cls.grids.read(written.get("parameters", Listing("list", ())))}

    def check(self) -> None:
        for name, values in self.grids:
            if "." not in name or not grid(values, False):
                raise UserError("'{name}' needs the form operator.parameter, and at least one value.", name=name)

    def sweep(self, given: Numbered) -> tuple[list[dict[str, Result]], list[Setting]]:
        targets = [_target(name) for name, _ in self.grids]
        declared = [self.context.parameter(*target) for target in targets]
        grids = [grid(values, type(one.default) is int) for one, (_, values) in zip(declared, self.grids, strict=True)]
        if self.synchronize and len(set(map(len, grids))) > 1:
            raise UserError("To be synchronized, the parameters need equally many values.")
        check_rounds(len(grids[0]) if self.synchronize else math.prod(map(len, grids)))
        points = list(zip(*grids, strict=True) if self.synchronize else product(*grids))
        keys = [(name, one.key) for (name, _), one in zip(targets, declared, strict=True)]
        rounds = [Round(at_ports("input", given), parameters=dict(zip(keys, point, strict=True))) for point in points]
        shown = [_shortened(own) if isinstance(one, File) else {} for one, own in zip(declared, grids, strict=True)]
        names = list(zip(map(".".join, keys), shown, strict=True))
        settings: list[Setting] = [
            {name: short.get(value, value) for (name, short), value in zip(names, point, strict=True)}
            for point in points
        ]
        return self.context.repeat(0, rounds), settings


class LoopParameters(Sweeps):
    """Run the operators inside once for each combination of the values that you list for their parameters.

    What does not depend on a changed parameter is computed only once.
    """

    key = "concurrency:loop_parameters"
    title = "Loop Parameters"
    keywords = "sweep grid try settings"
    subprocesses: ClassVar[tuple[Subprocess, ...]] = (
        Subprocess((ports_out("input"),), (ports_in("output"), _PERFORMANCE)),
    )

    made = ports_out("output", GATHERED)

    def run(self, given: Numbered) -> Numbered:
        rounds, settings = self.sweep(given)
        self.context.say(counted(len(rounds), "round"))
        return gathered_from(self.ports, rounds, settings)


def _remark_on_ties(ranked: list[Result]) -> str:
    """The first is the best."""
    best, *others = ranked
    if not isinstance(best, Performance) or math.isnan(best.error_of_merit):
        return Message("its lead was not tested, and may be chance") if others else ""
    margin = (2 * math.log(len(ranked)) + 1) ** 0.5 * 2**0.5 * best.error_of_merit
    ties = sum(isinstance(one, Performance) and one.merit >= best.merit - margin for one in others)
    return Message("{others} may be as good", others=counted(ties, "other")) if ties else ""


def _require_same_tokens(criterion: str, tokens: list[float]) -> None:
    if max(tokens) > min(tokens):
        raise UserError(
            "The rounds have scored from {fewest:,.0f} to {most:,.0f} tokens, so by {criterion} the one that knows the "
            "fewest words would win. Keep the words and the test rows the same, or go by gain_over_unigram.",
            fewest=min(tokens),
            most=max(tokens),
            criterion=criterion,
        )


class Optimizes(Sweeps):
    performance = Output(Result, help="That of the best round.")
    criterion = Text("", example="coherence", help="For a table: the column to judge by.")
    lower_is_better = Boolean(False, help="For a table: as with perplexity.")

    def optimum(self, given: Numbered) -> tuple[dict[str, Result], ExampleSet, Numbered]:
        """The sinks of the best round, the table of all, and the numbered ones of those sinks."""
        rounds, settings = self.sweep(given)
        figures = [sinks["performance"].logged() for sinks in rounds]
        if self.criterion.strip() in _OF_TOKENS:
            _require_same_tokens(self.criterion.strip(), [own.get("tokens", 0) for own in figures])
        order = np.argsort([-self._merit(sinks["performance"]) for sinks in rounds], kind="stable")
        best = rounds[order[0]]
        if isinstance(best["performance"], Performance):
            best["performance"] = replace(best["performance"], tried=best["performance"].tried * len(rounds))
        finding = Message("best of {n:,}: {setting}", n=len(rounds), setting=setting_text(settings[order[0]]))
        ranked = [rounds[n]["performance"] for n in order]
        score = ranked[0].describe() if isinstance(ranked[0], Performance) else ""
        self.context.say(joined("; ", [finding, _remark_on_ties(ranked), score]))
        table, values = setting_table(settings), ExampleSet.of_rows(figures)
        table = table.with_columns({one: values.table[name] for name, one in values.attributes.items()})
        return best, table.take(order), from_ports(self.ports, best)

    def _merit(self, judged: Result) -> float:
        if isinstance(judged, Performance):
            return judged.merit
        if (name := self.criterion.strip()) not in (figures := judged.logged()):
            raise UserError(
                "Set 'criterion' to one of {figures}.", figures=listed(figures, 20) or Message("the numbers in a table")
            )
        if name in _BETTER_IF_LOWER and not self.lower_is_better:
            raise UserError("A lower {criterion} is better. Switch on 'lower is better'.", criterion=name)
        if name in _BETTER_IF_HIGHER and self.lower_is_better:
            raise UserError("A higher {criterion} is better. Switch off 'lower is better'.", criterion=name)
        return float(np.nan_to_num(figures[name] * (-1 if self.lower_is_better else 1), nan=-np.inf))


class OptimizeParameters(Optimizes):
    """Try each combination of the values that you list for some parameters, and keep the best.

    Inside, wire what is to be judged to *performance*: a performance, or a table such as that of Coherence, of which
    the mean of one column counts. The best of many figures is a little too good, so test the winner on other rows.
    """

    key = "concurrency:optimize_parameters_grid"
    title = "Optimize Parameters"
    keywords = "optimise grid search tune best settings"
    subprocesses: ClassVar[tuple[Subprocess, ...]] = (
        Subprocess(
            (ports_out("input"),),
            (Input(Result, "performance"), Input(Result, "model", optional=True), ports_in("output")),
        ),
    )

    model = Output(Result, help="What reached *model* in the best round, or else its performance.")
    parameter_set = Output(ExampleSet, help="Every combination with its figures, the best first.")
    made = ports_out("output", "What the best round gave.")

    def run(self, given: Numbered) -> tuple[Result, Result, ExampleSet, Numbered]:
        best, table, made = self.optimum(given)
        return best["performance"], best.get("model", best["performance"]), table, made
