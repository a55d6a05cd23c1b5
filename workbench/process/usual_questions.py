"""The questions that both the window and operators ask."""

import regex

from workbench.data.conditions import COMPARING, Comparison
from workbench.data.periods import bounds_of
from workbench.process.graph import Listing
from workbench.process.questions import Outlet, Question

QUERY, FILTER, FIGURE = "corpus:linguistic_query", "filter_examples", "corpus:figure"
READ_CORPUS, TEI_QUERY, CORRECT_METADATA = "corpus:read_corpus", "corpus:tei_query", "corpus:correct_metadata"
MOST_LINES = 10_000
"""Of more hits, a click shows a sample."""
_SIGNS = {"eq": "= ", "ge": ">= ", "le": "<= ", "is_missing": "is missing"}


def lines_of(corpus: Outlet | Question, query: str) -> Question:
    return Question(QUERY, {"corpus": corpus}, {"query": query, "sample_size": str(MOST_LINES)})


def having(attribute: str, value: str | None) -> list[Comparison]:
    """Just this value, or none. With `=`, the year 1900 would also take in its months."""
    if not value:
        return [Comparison(attribute, "is_missing")]
    if regex.fullmatch(r"\p{L}[\w -]*\w", value) and not regex.search(COMPARING, value):
        return [Comparison(attribute, "eq", value)]
    return [Comparison(attribute, "matches", regex.escape(value, literal_spaces=True))]


def during(attribute: str, period: str) -> list[Comparison]:
    first, last = bounds_of(period)
    if first == last:
        return [Comparison(attribute, "eq", first)]
    return [Comparison(attribute, "ge", first), Comparison(attribute, "le", last)]


def rows_of(table: Outlet | Question, comparisons: list[Comparison], port: str = "", is_kept: bool = True) -> Question:
    """As a condition that users could type, where that is possible."""
    inputs = {"example set input": table}
    if all(one.comparator in _SIGNS and regex.fullmatch(r"\w[\w ]*", one.attribute) for one in comparisons):
        condition = " && ".join(f"{one.attribute} {_SIGNS[one.comparator]}{one.value}" for one in comparisons)
        return Question(FILTER, inputs, {"parameter_string": condition}, port, is_kept=is_kept)
    entries = (
        ".".join([one.attribute.replace(".", "\\."), one.comparator, one.value.replace("\\", "\\\\")])
        for one in comparisons
    )
    listing = Listing("list", tuple(("filters_entry_key", entry) for entry in entries))
    return Question(
        FILTER, inputs, {"condition_class": "custom_filters", "filters_list": listing}, port, is_kept=is_kept
    )
