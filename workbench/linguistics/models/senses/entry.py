"""A word's senses as the entry of a dictionary."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from workbench.charts.chart import Chart
from workbench.kernels.intervals import mean_interval
from workbench.linguistics.corpus.citing import Example, examples_of
from workbench.linguistics.corpus.units import documents_of
from workbench.linguistics.formats.entries import Block, Entry, Figure, Run, Style
from workbench.linguistics.models.senses.word_senses import WordSenses
from workbench.wording import Message, counted, joined

_EXAMPLES, _PATTERNS, _COLLOCATES = 3, 6, 12
_UNCHECKED = "°"
Translate = Callable[[str], str]


def _quoted(example: Example) -> list[Run]:
    citation = f"  ({example.citation})" if example.citation else ""
    return [Run(example.left), Run(example.hit, Style.HIT), Run(example.right), Run(citation, Style.FAINT)]


def _size(model: WordSenses, sense: int) -> Message:
    size = Message("{lines}, {share:.1%}", lines=counted(int(model.sizes[sense]), "line"), share=model.shares[sense])
    counts = model.main_topics >= 0
    values = 1.0 * (model.main_topics == sense)[counts]
    low, high = mean_interval(values, documents_of(model.rows)[counts], bounded=True)
    bounds = Message("(95% interval: {low:.1%} to {high:.1%})", low=low, high=high) if low <= high else ""
    checked = Message("{count:,} checked", count=int(model.is_checked[model.main_topics == sense].sum()))
    return joined("; ", [joined(" ", [size, bounds]), checked])


def _blocks_of(model: WordSenses, sense: int, number: int, translate: Translate) -> Iterator[Block]:
    def headed(heading: str, *runs: Run) -> Block:
        return Block("text", [Run(f"{translate(heading)}: ", Style.LABEL), *runs])

    title = translate(model.title(sense))
    if any(model.topic_names):  # The Explorer's number only names a sense that has no other name.
        title = f"{number}. {title}" if model.senses[sense].name else f"{number}. ({title})"
    yield Block("heading", [Run(title)])
    if definition := model.senses[sense].definition:
        yield Block("text", [Run(definition, Style.DEFINITION)])
    if not model.sizes[sense]:
        yield Block("text", [Run(translate(Message("None of these lines has this sense.")), Style.FAINT)])
        return
    yield headed(Message("Frequency"), Run(translate(_size(model, sense))))
    if patterns := model.cited_patterns(sense, _PATTERNS):
        yield headed(Message("Patterns"), Run("; ".join(one.text for one in patterns)))
    if collocates := model.headline(sense, _COLLOCATES):
        yield headed(Message("Collocates"), Run(collocates))
    if (first := model.first_row(sense)) is not None:
        heading = Message("First attestation") if model.is_checked[first] else Message("First attestation (unchecked)")
        yield headed(heading, *_quoted(examples_of(model.rows, [first])[0]))
    yield headed(Message("Examples"))
    for example in model.examples(sense, _EXAMPLES):
        unchecked = [] if model.is_checked[example.row] else [Run(f" {_UNCHECKED}", Style.FAINT)]
        yield Block("example", [*_quoted(example), *unchecked])


def _figure(title: str, chart: Chart, translate: Translate) -> Figure:
    with tempfile.TemporaryDirectory() as folder:
        chart.save(Path(folder, "figure"), "png", translate)
        return Figure(title, Path(folder, "figure").read_bytes(), chart.inches())


def entry_of(model: WordSenses, translate: Translate = str) -> Entry:
    """The senses stand in the order of their size."""
    senses = sorted(model.listed, key=lambda sense: -model.sizes[sense])
    left_out = len(model.rows) - int(model.sizes.sum())
    facts = [
        Message("{senses} in {lines}", senses=model.counted_topics(), lines=counted(int(model.sizes.sum()), "line")),
        model.without_topic(left_out) if left_out else "",
    ]
    caution = Message("The senses of unchecked lines are the model's. No random check says how many are wrong.")
    accuracy = "" if model.is_checked.all() else model.estimate() or caution
    scope = Message("Counts and first attestations are those of these lines, which may be a sample of the corpus.")
    key = "" if model.is_checked.all() else Message("{mark} marks an unchecked example.", mark=_UNCHECKED)
    preface = joined(" ", [Message("{facts}.", facts=joined("; ", facts)), scope, accuracy, key])
    blocks = [Block("text", [Run(translate(preface), Style.FAINT)])]
    for number, sense in enumerate(senses, 1):
        blocks += _blocks_of(model, sense, number, translate)
    figures = [
        _figure(translate(title), chart, translate) for title, chart in model.figures(largest_first=True).items()
    ]
    return Entry(model.evidence.word, blocks, figures)
