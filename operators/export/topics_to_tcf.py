from bisect import bisect_left
from collections.abc import Mapping, Sequence

from lxml import etree

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.formats.collection import member_at
from workbench.linguistics.formats.markup import parse_xml
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS
from workbench.linguistics.formats.tcf import read_tcf, text_corpus, token_sentences
from workbench.linguistics.formats.tei.elements import Element, below
from workbench.linguistics.language.spelling import normalize
from workbench.linguistics.models.inference import inferred
from workbench.linguistics.models.tcf_document import TcfDocument
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import TEXT, File, Input, Operator, Output, Revision
from workbench.process.rmp import storable_text
from workbench.wording import Message, counted

TOPIC, PASSAGE = "topic", "topic-passage"
_FORMER_LAYER = "{urn:latent-workbench:topics:1}topics"
"""Files that version 0.1.0 wrote have their topics there."""


class TopicsToTcf(Operator):
    """Add the topics to the TCF file that the rows were read from, as the answer of `workbench serve`.

    TCF has no layer for topics, so they are spans in its layer `textstructure`: each topic with its top words, and
    each row with its first and last token and its weights. All else stays as it is, and valid TCF stays valid.
    """

    key = "corpus:topics_to_tcf"
    title = "Topics to TCF"
    icon = "tei"
    keywords = "weblicht web service xml"
    revisions = (Revision("0.2.0", "The topics are spans in the layer textstructure, so that the TCF is valid."),)

    model = Input(TopicModel, help="The topics.")
    example_set = Input(ExampleSet, optional=True, needs=TEXT, help="The file's rows, if the model has others.")
    tcf = Output(TcfDocument, help="The document with its topics.")
    file = File(suffixes=(".tcf", ".xml"), help="The TCF file.")

    def run(self, model: TopicModel, example_set: ExampleSet | None) -> TcfDocument:
        model = model if example_set is None else inferred(model, example_set, self.context.threads)
        root = parse_xml(member_at(self.file).read(), self.file.name)
        corpus, rows = text_corpus(root, self.file.name), model.rows
        text = BETWEEN_PARAGRAPHS.join(paragraph.text for paragraph in read_tcf(root, self.file.name))
        ids, starts = _token_starts(corpus, text)
        layer = _structure_without_topics(root, corpus)
        for topic, share in enumerate(model.shares):
            facts = {"id": f"topic_{topic}", "name": model.title(topic), "share": f"{share:.6f}"}
            _add_span(layer, TOPIC, facts | {"words": model.headline(topic, 10)}, [])
        offsets = rows.values("offset") if "offset" in rows else [None] * len(rows)
        for row, (offset, own) in enumerate(zip(offsets, rows.strings(rows.texts[0].name), strict=True)):
            if offset is None or not text.startswith(own, offset):
                raise UserError(
                    "Row {row:,} is not from {file}. Read that file with Read Corpus.", row=row + 1, file=self.file.name
                )
            if (topic := model.main_topics[row]) >= 0:
                tokens = ids[bisect_left(starts, offset) : bisect_left(starts, offset + len(own))]
                facts = {"id": f"topic_{topic}", "weights": " ".join(f"{x:.6f}" for x in model.row_weights[row])}
                _add_span(layer, PASSAGE, facts if tokens else facts | {"text": own}, tokens)
        self.context.say(
            Message(
                "{topics} for {passages}",
                topics=counted(model.topic_count, "topic"),
                passages=counted(int((model.main_topics >= 0).sum()), "passage"),
            )
        )
        return TcfDocument(etree.tostring(root, encoding="utf-8", xml_declaration=True).decode())


def _token_starts(corpus: Element, text: str) -> tuple[list[str], list[int]]:
    """The tokens that have an id, and where each starts in the text that Read Corpus makes."""
    written = {token.get("ID") for token in below(corpus, "token")}
    ids, starts, reached = [], [], 0
    for key, word in (token for sentence in token_sentences(corpus) for token in sentence):
        if (start := text.find(form := normalize(word.form), reached, reached + len(form) + 10)) >= 0:
            reached = start + len(form)
            if key in written:
                ids.append(key)
                starts.append(start)
    return ids, starts


def _structure_without_topics(root: Element, corpus: Element) -> Element:
    """The layer `textstructure`, of which TCF allows only one."""
    for old in root.findall(_FORMER_LAYER):
        root.remove(old)
    layer = corpus.find("{*}textstructure")
    if layer is None:
        layer = etree.SubElement(corpus, etree.QName(etree.QName(corpus).namespace, "textstructure"))
    for old in [span for span in layer if span.get("type") in (TOPIC, PASSAGE)]:
        layer.remove(old)
    return layer


def _add_span(layer: Element, kind: str, facts: Mapping[str, str], tokens: Sequence[str]) -> None:
    """A span may have no attributes of our own, so each fact is a span within it."""
    tag = etree.QName(etree.QName(layer).namespace, "textspan")
    span = etree.SubElement(layer, tag, {"type": kind} | ({"start": tokens[0], "end": tokens[-1]} if tokens else {}))
    span.tail = "\n"
    for name, value in facts.items():
        etree.SubElement(span, tag, type=f"{TOPIC}-{name}").text = storable_text(value)
