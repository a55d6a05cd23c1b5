"""The data files of Andrew Goldstone's dfr-browser."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, dates_of, padded, time_attribute
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import row_keys
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import TEXT, Context, Destination, Integer, Operator, Revision, Text, Through
from workbench.wording import Message, counted


def _write(context: Context, path: Path, text: str) -> None:
    def pack(spare: Path) -> None:
        with zipfile.ZipFile(spare, "w") as archive:
            archive.writestr(zipfile.ZipInfo(path.stem), text, zipfile.ZIP_DEFLATED)

    context.write(path, pack if path.suffix == ".zip" else lambda spare: spare.write_bytes(text.encode()))


def _as_html(text: str) -> str:
    """An ampersand before a space is itself in HTML. It stays, since headings show the same fields as plain text."""
    return re.sub(r"&(?!\s)", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")


def _as_csv(rows: Any) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(rows)
    return text.getvalue()


def write_references(context: Context, rows: ExampleSet, folder: Path) -> tuple[Whole, Message]:
    """Gives the rows that were written, and a summary. The browser shows these fields as HTML, and needs every date."""
    if not (attribute := time_attribute(rows)):
        raise UserError("DFR-Browser needs dates, but there are no rows that have one.")
    dates = padded(dates_of(rows, attribute))
    kept = np.flatnonzero(dates.is_valid().to_numpy())
    nothing = [""] * len(rows)
    title, author, source, page = (
        rows.strings(name) if name in rows else nothing for name in ("title", "author", "source", "page")
    )
    starts = rows.hits()[0].tolist() if rows.is_concordance else [0] * len(rows)
    texts = rows.strings(rows.texts[0].name)
    snippets = [" ".join(text[max(start - 60, 0) :][:160].split()) for text, start in zip(texts, starts, strict=True)]
    titles = [
        f"{name}: … {snippet} …" if name and rows.is_concordance else name or snippet
        for name, snippet in zip(title, snippets, strict=True)
    ]
    authors, moments = [name.replace("; ", "\t") for name in author], [f"{date}Z" for date in dates.to_pylist()]
    columns = row_keys(rows), titles, authors, source, nothing, nothing, moments, page
    _write(
        context,
        folder / "meta.csv.zip",
        _as_csv([_as_html(column[row]) for column in columns] for row in kept),
    )
    written = counted(len(kept), "row")
    if undated := len(rows) - len(kept):
        written = Message("{rows}, without {undated:,} that have no date", rows=written, undated=undated)
    return kept, written


def _folder() -> Destination:
    return Destination(or_folder=True, help="The folder 'data' of a copy of dfr-browser, or one to be copied there.")


class WriteDocumentReference(Operator):
    """Write the rows' titles, authors, sources and dates, as DFR-Browser cites them.

    Export to DFR-Browser writes these too, so this is needed only to renew them without a model.
    """

    key = "corpus:write_document_reference"
    title = "Write Document Reference"
    icon = "save"
    keywords = "dfr browser metadata export"
    has_effect = True

    example_set = Through(ExampleSet, needs=TEXT, help="The rows. Those without a date are not written.")
    path = _folder()

    def run(self, example_set: ExampleSet) -> ExampleSet:
        _, written = write_references(self.context, example_set, self.path)
        self.context.say(Message("wrote {rows} to {path}", rows=written, path=self.path))
        return example_set


class ExportToDfrBrowser(Operator):
    """Write a topic model as the data of DFR-Browser, Andrew Goldstone's web page for exploring topics over time.

    Put the files into the folder `data` of a copy of the browser, and serve that over HTTP. Topics count from 1 there,
    so each is labelled with the number and name that it has here. Rows without a date are left out.
    """

    key = "corpus:export_dfr_browser"
    title = "Export to DFR-Browser"
    icon = "save"
    keywords = "dfr web visualisation save"
    revisions = (Revision("0.2.0", "Labels and words are written as plain text, as the browser shows them."),)
    has_effect = True

    model = Through(TopicModel, help="The topics.")
    path = _folder()
    page_title = Text("Topics", help="The title of the page.")
    number_of_words = Integer(50, at_least=1, at_most=1000, help="Top words for each topic.")

    def run(self, model: TopicModel) -> TopicModel:
        import scipy.sparse

        kept, written = write_references(self.context, model.rows, self.path)
        topics = range(model.topic_count)
        attribute = time_attribute(model.rows)
        assert attribute is not None
        periods = Periods.of(model.rows, attribute)
        step = {"unit": periods.unit, "n": periods.step // 12 if periods.unit == "year" else periods.step}
        settings = {  # The browser shows labels and words as plain text.
            "topic_labels": {str(topic + 1): model.title(topic) for topic in topics},
            "condition": {"type": "time", "spec": {"field": "date", **step}},
        }
        info = {"title": _as_html(self.page_title), "meta_info": _as_html(model.describe()), "VIS": settings}
        tops = [model.top_words(topic, self.number_of_words) for topic in topics]
        words = [
            {
                "words": [model.vocabulary[word] for word in top],
                "weights": model.word_topic_counts[top, topic].tolist(),
            }
            for topic, top in enumerate(tops)
        ]
        matrix = scipy.sparse.csc_array(np.round(model.own_row_counts()[kept], 2))
        cells = {"i": matrix.indices.tolist(), "p": matrix.indptr.tolist(), "x": matrix.data.tolist()}
        for name, content in (
            ("info.json", info),
            ("tw.json", {"alpha": model.alpha.tolist(), "tw": words}),
            ("dt.json.zip", cells),
        ):
            _write(self.context, self.path / name, json.dumps(content))
        _write(self.context, self.path / "topic_scaled.csv", _as_csv(_plane(model).round(6).tolist()))
        self.context.say(
            Message(
                "wrote {topics} and {rows} to {path}",
                topics=counted(model.topic_count, "topic"),
                rows=written,
                path=self.path,
            )
        )
        return model


def _plane(model: TopicModel) -> Any:
    """The topics' principal coordinates under the Hellinger distance."""
    roots = np.sqrt(model.word_weights)
    roots -= roots.mean(axis=1, keepdims=True)
    values, vectors = np.linalg.eigh(roots.T @ roots)
    places = np.pad(vectors * np.sqrt(np.maximum(values, 0)), ((0, 0), (1, 0)))[:, :-3:-1]
    return places * np.where(places[0] < 0, -1, 1)
