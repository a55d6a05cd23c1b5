from typing import Any

import numpy as np

from operators.shared.text_step import NEEDS_TOKENS, SINGLE_WORDS
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.word_counts import single_words
from workbench.process import Input, Operator, Output, Text
from workbench.wording import Message, joined


def names_for(text: str, count: int) -> list[str]:
    """One for each input."""
    given = [name.strip() for name in text.replace(";", ",").split(",") if name.strip()]
    if len(set(given)) < len(given):
        raise UserError("Two inputs have the same name.")
    return given[:count] + [Message("input {number}", number=number + 1) for number in range(len(given), count)]


class VocabularyStatistics(Operator):
    """Count types, tokens and hapaxes of several inputs side by side, and fit Zipf's law to their word frequencies.

    The law says that the share of the words that occur f times is proportional to f^-a. The distance is the largest gap
    between the observed and the fitted share of words up to some frequency. With thousands of words the χ² test rejects
    nearly any law, so go by the distance and the plots. Pruned words count too, but neither punctuation nor n-grams do.
    The type-token ratio falls as texts grow: compare it only between inputs of one size.
    """

    key = "corpus:vocabulary_statistics"
    title = "Vocabulary Statistics"
    icon = "zipf"
    keywords = "types tokens hapax zipf frequency spectrum type-token ratio"
    revisions = (SINGLE_WORDS,)

    parts = Input(ExampleSet, "example set", needs=NEEDS_TOKENS, growing=True, help="Rows of tokens.")
    statistics = Output(ExampleSet, help="One row for each input.")
    spectrum = Output(ExampleSet, help="For each frequency, the words that have it, and those that the law expects.")
    log_log_plot = Output(Chart, help="The spectrum. Zipf's law is a straight line here.")
    probability_plot = Output(Chart, help="Observed against fitted cumulative shares. A perfect fit is the diagonal.")
    names = Text("", example="stemmed, lemmas", help="What to call the inputs, in their order.")

    def run(self, parts: list[ExampleSet]) -> tuple[ExampleSet, ExampleSet, Chart, Chart]:
        from workbench.kernels import zipf

        rows, spectrum, points, shares = (list[dict[str, Any]]() for _ in range(4))
        for colour, (name, part) in enumerate(zip(names_for(self.names, len(parts)), parts, strict=True)):
            counts = np.bincount(single_words(part).words)
            if not len(counts := counts[counts > 0]):
                raise UserError("'{name}' is empty: it has no tokens.", name=name)
            (frequencies, words), a = np.unique(counts, return_counts=True), zipf.exponent(counts)
            observed, fitted = np.cumsum(words) / len(counts), 1 - zipf.above(frequencies, a)
            expected = len(counts) * (zipf.above(frequencies - 1, a) - zipf.above(frequencies, a))
            distance = np.abs(np.r_[observed - fitted, observed - fitted - (words - expected) / len(counts)]).max()
            rows.append(
                {"input": name, "tokens": counts.sum(), "types": len(counts), "hapaxes": (counts == 1).sum()}
                | {"type-token ratio": len(counts) / counts.sum(), "highest frequency": counts.max()}
                | {"Zipf exponent": a, "distance": distance}
                | dict(zip(("χ²", "degrees of freedom", "p"), zipf.goodness(counts, a), strict=True))
            )
            look = {"series": name, "colour": colour}
            for frequency, number, law in zip(frequencies, words, expected, strict=True):
                spectrum.append({"input": name, "frequency": frequency, "words": number, "expected": law})
                points.append(look | {"x": float(frequency), "value": float(number)})
            line = {"series": f"{name}: a = {a:.2f}", "colour": colour, "part": "curve"}
            points += [
                line | {"x": float(x), "value": y} for x, y in zip(frequencies, expected, strict=True) if y >= 0.5
            ]
            shares += [look | {"x": x, "value": y} for x, y in zip(fitted, observed, strict=True) if x >= 0]
        low = min((share["x"] for share in shares), default=0.0)
        shares += [
            {"series": Message("perfect fit"), "colour": -2, "part": "curve", "x": x, "value": x} for x in (low, 1.0)
        ]
        self.context.say(
            joined(
                "; ",
                (
                    Message("{types:,} types in {tokens:,} tokens", types=row["types"], tokens=row["tokens"])
                    for row in rows
                ),
            )
        )
        return (
            ExampleSet.of_rows(rows),
            ExampleSet.of_rows(spectrum),
            Chart.of(
                "scatter",
                points,
                x_label=Message("Frequency"),
                value_label=Message("Words with that frequency"),
                logarithmic=True,
            ),
            Chart.of(
                "scatter",
                shares,
                x_label=Message("Share of the words by Zipf's law"),
                value_label=Message("Observed share"),
            ),
        )
