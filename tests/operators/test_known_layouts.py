"""Files whose layout holds more than their text: downloads, chats, scans, annotation formats and editions."""

import json
import re
from datetime import date, timedelta

import pytest
from support import call, tei

from workbench import api
from workbench.errors import UserError
from workbench.linguistics.corpus.source_text import source_text
from workbench.process.editing import reader_for


@pytest.fixture
def read(tmp_path):
    def read(name, content, **settings):
        (tmp_path / name).write_text(content, "utf-8")
        return call("corpus:read_corpus", path=tmp_path / name, language="English", **settings)

    return read


def described(rows, *names):
    return list(zip(*map(rows.values, names), strict=True))


OLDER = """Download Request: Items 1-2|1 of 2 DOCUMENTS|The Echo|March 14, 2013 Thursday 11:21 AM|Rain stays
|BYLINE: By Ann Roe|LENGTH: 9 words|DATELINE: LEEDS|HIGHLIGHT: It is wet.|LEEDS: It rained.|LOAD-DATE: March 15, 2013
|Copyright 2013 The Echo|2 of 2 DOCUMENTS|The Post|April 2, 2013|Sun is back|It shone.|LANGUAGE: ENGLISH"""
NEWER = """Job Number: 1|1. Rain stays|Rain stays|The Echo|March 14, 2013 Thursday|Copyright 2013 The Echo
|Length: 9 words|Byline: Ann Roe|Highlight: It is wet.|Body|LEEDS: It rained.|Load-Date: March 15, 2013|End of Document
|Sun is back|The Post|April 2, 2013|Length: 2 words|Body|It shone.|Classification|Subject: SUN|End of Document"""


@pytest.mark.parametrize("layout", [OLDER, NEWER])
@pytest.mark.parametrize(("name", "form"), [("a.txt", "{}\n\n"), ("a.html", "<p>{}</p>")])
def test_a_download_from_nexis_gives_its_articles(read, layout, name, form):
    content = "".join(form.format(line.strip()) for line in layout.split("|"))
    assert described(read(name, content), "text", "date", "author", "publication") == [
        ("Rain stays\n\nIt is wet.\n\nLEEDS: It rained.", "2013-03-14", "Ann Roe", "The Echo"),
        ("Sun is back\n\nIt shone.", "2013-04-02", None, "The Post"),
    ]
    assert "The Post" in " ".join(read(name, content, include_boilerplate=True).values("text"))


def test_another_text_with_a_length_and_an_end_stays_whole(read):
    text = "The boat\n\nLength: 9 metres\n\nIt is red.\n\nEnd of Document"
    assert read("a.txt", text).values("text") == [text]


@pytest.mark.parametrize(
    "stamp",
    [
        "{d:02}/{m:02}/19, 21:05 - ",
        "{m}/{d}/19, 9:05\u202fPM - ",
        "[{d:02}.{m:02}.2019, 21:05:00] ",
        "{m}/{d}/19, 21:05 - ",
    ],
)
def test_a_chat_gives_its_messages(read, stamp):
    said = ["Ann added Bo", "Ann: Come at six: we eat", "Bo: <Media omitted>", "Bo: Fine <This message was edited>"]
    days = [(2, 1), (3, 1), (4, 1), (1, 2)]
    lines = (stamp.format(d=day, m=month) + one for (day, month), one in zip(days, said, strict=True))
    assert described(read("a.txt", "\n".join(lines)), "text", "author", "date") == [
        ("Come at six: we eat", "Ann", "2019-01-03T21:05"),
        ("Fine", "Bo", "2019-02-01T21:05"),
    ]


def test_what_the_program_has_written_under_a_name_is_no_message(read):
    notices = ["You deleted this message", "IMG-1.jpg (Datei angehängt)", "Missed voice call", "null"]
    said = ["See plan.pdf (page 3)", "A missed voice call again", "null and void"]
    lines = (f"05.01.24, 09:0{minute} - Ann: {one}" for minute, one in enumerate(notices + said))
    assert read("a.txt", "\n".join(lines)).values("text") == said


def test_a_long_chat_is_followed_by_weeks_and_says_why_it_has_no_intervals(read):
    days = (date(2024, 1, 1) + timedelta(day) for day in range(70))
    chat = read("a.txt", "\n".join(f"{day:%d.%m.%y}, 09:00 - Ann: tea at {day.day}" for day in days))
    found = api.call("corpus:frequency_over_time", chat, query="tea")
    assert found["frequencies"].values("hits") == [7] * 10
    assert "no intervals" in found["chart"].note
    assert (
        call("corpus:count_hits", chat, query="tea", count_by="period", years_in_a_period=0).values("hits") == [7] * 10
    )


def test_the_source_of_a_transcript_names_its_speakers(read):
    talk = read("a.txt", "\n\n".join(["INT: Where to?", "ANN: To the bank.", "INT: Why?", "ANN: For money."]))
    source = source_text(talk, call("corpus:linguistic_query", talk, query="bank"), 0)
    assert [source.text[start:end] for start, end in source.headings] == ["INT", "ANN"] * 2
    assert source.text[slice(*source.hits[0])] == "bank"


@pytest.mark.parametrize(
    ("content", "reader"),
    [('[{"text": "Rain is here"}]', "corpus:read_corpus"), ('[{"ctx_": []}]', "corpus:read_dwds_export")],
)
def test_a_json_file_is_opened_by_what_it_holds(tmp_path, content, reader):
    (tmp_path / "a.json").write_text(content)
    assert reader_for(tmp_path / "a.json")[0] == reader


@pytest.mark.parametrize("stamp", ["0{}/03/21, 2:05 pm", "3/{}/21, 14:05"])
def test_a_short_chat_has_the_days_that_lie_nearest_and_its_long_names(read, stamp):
    names = ['Tom "Tank" Roe', "+33 6 12 34 56 78"] * 2
    rows = read("a.txt", "\n".join(f"{stamp.format(day)} - {name}: Hi" for day, name in enumerate(names, 5)))
    assert described(rows, "author", "date") == [(name, f"2021-03-0{day}T14:05") for day, name in enumerate(names, 5)]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("notes.txt", ["12/03/2021 14:05 - Seen: He waits.", "12/03/2021 14:10 - Two leave."] * 3),
        ("glossary.txt", ["Bank\tof a river", "Bank\tfor money", "Bat\tan animal", "Bat\ta club"]),
        ("story.md", ["+++", "It was dark.", "+++", "The day came."]),
    ],
)
def test_what_only_looks_like_a_known_layout_keeps_its_words(read, name, lines):
    text = "\n\n".join(lines)
    assert " ".join(read(name, text).values("text")).split() == text.split()


def test_talk_about_code_has_no_marks_of_a_transcript(read):
    said = ["Is std::vector<int> quick?", "Try sleep(0.5) and std::cout", "And std::map?", "Use wait(0.2) there"]
    rows = read("a.txt", "\n".join(f"{'QA'[turn % 2]}: {one}" for turn, one in enumerate(said)))
    assert rows.values("text") == said


def test_a_transcripts_line_numbers_are_no_words(read):
    lines = [
        "A: so (.) we::ll",
        "and 12 more",
        "B: <<p> ye::s>",
        "sh(h)e did",
        "A: no (0.5) never",
        "-> Waiter: !OH!no",
    ]
    lines = ["B: ah", *lines]
    numbered = [f"{number:02} {line}" for number, line in enumerate(lines, 1)]
    rows, paragraphs = (read("a.txt", "\n".join(numbered), unit=unit) for unit in ("auto", "paragraph"))
    assert paragraphs.values("id") == [f"a.txt:{'  '.join(numbered).index(line)}" for line in numbered]
    assert [(text.split(), speaker) for text, speaker in described(rows, "text", "speaker")] == [
        (["ah"], "B"),
        (["so", "well", "and", "12", "more"], "A"),
        (["yes", "she", "did"], "B"),
        (["no", "never"], "A"),
        (["OHno"], "Waiter"),
    ]


def test_a_turn_may_have_further_tabs(read):
    rows = read("a.txt", "I\tWell?\nR\tFine.\nI\tAnd?\nR\tWe left.\tSorry.\nI\tWhy?\t\nR\tNo money.")
    assert rows.values("speaker") == ["I", "R"] * 3


def test_sentences_beside_their_paragraphs_are_read_once(read):
    sentences = ["Ann's dog barked.", 'She said "hush".']
    lists = {"paragraphs": [" ".join(sentences)], "sentences": sentences}
    content = {
        name: [{"id": f"{name}-{n:040}", "text": one} for n, one in enumerate(own)] for name, own in lists.items()
    }
    assert " ".join(read("a.json", json.dumps(content)).values("text")) == " ".join(sentences)


def test_the_regions_of_a_page_are_read_group_by_group(read):
    groups = (
        f'<OrderedGroupIndexed index="{n}"><RegionRefIndexed index="0" regionRef="{own[0]}"/>'
        f'<RegionRefIndexed index="1" regionRef="{own[1]}"/></OrderedGroupIndexed>'
        for n, own in enumerate(["AB", "CD"])
    )
    regions = (
        f'<TextRegion id="{one}"><TextEquiv><Unicode>{one}.</Unicode></TextEquiv></TextRegion>' for one in "DBCA"
    )
    page = f"<PcGts><Page><OrderedGroup>{''.join(groups)}</OrderedGroup>{''.join(regions)}</Page></PcGts>"
    assert read("a.xml", page).values("text")[0].split() == ["A.", "B.", "C.", "D."]


FOLIA = """<FoLiA><metadata><meta id="title">Roads</meta></metadata><text><p><t>Two roads.</t><s><t>Two roads.</t>
<w><t>Two</t><pos class="CD"/><lemma class="two"/><ph>tu</ph></w>
<w space="no"><correction><new><t>roads</t></new><original><t>rods</t></original></correction><lemma class="road"/>
<morphology><morpheme><t>road</t></morpheme></morphology></w><w><t>.</t></w></s></p></text></FoLiA>"""
NAF = """<NAF><raw>Two roads.</raw><text><wf id="a" sent="1">Two</wf><wf id="b" sent="1">roads</wf>
<wf id="c" sent="1">.</wf></text><terms><term lemma="road"><span><target id="b"/></span></term></terms></NAF>"""
ALTO = """<alto><Description><MeasurementUnit>pixel</MeasurementUnit></Description><TopMargin><TextBlock><TextLine>
<String CONTENT="12"/></TextLine></TextBlock></TopMargin><TextBlock><TextLine><String CONTENT="Two"/><SP/>
<String CONTENT="ro"/><HYP CONTENT="-"/></TextLine><TextLine><String CONTENT="ads."/></TextLine></TextBlock></alto>"""
_OWN = "<TextEquiv><Unicode>{}</Unicode></TextEquiv>".format
PAGE = f"""<PcGts><Metadata><Creator>A scanner</Creator></Metadata><Page><TextRegion type="page-number">{_OWN(12)}
</TextRegion><TextRegion><TextLine><Word>{_OWN("Two")}</Word>{_OWN("Two roads.")}</TextLine>{_OWN("Two roads.")}
</TextRegion></Page></PcGts>"""
JATS = """<article><front><journal-meta><issn>1471</issn></journal-meta><article-meta><article-id>10.1</article-id>
</article-meta></front><body><sec><p>Two <italic>roads</italic><xref>3</xref>.</p></sec></body>
<back><ref-list><ref>Roe A</ref></ref-list></back></article>"""


@pytest.mark.parametrize("content", [FOLIA, NAF, ALTO, PAGE, JATS], ids=lambda content: content[1:4])
def test_the_text_of_a_known_kind_of_xml_is_read_once(read, content):
    rows = read("a.xml", content)
    assert described(rows, "text", "author") == [("Two roads.", None)]
    assert content not in (FOLIA, NAF) or rows.tokens.lemmas.at(slice(1, 2)) == ["road"]


def test_columns_that_are_not_known_are_not_taken_for_prose(read):
    lines = "a.conll 0 0 John NNP (S* -\na.conll 0 1 went VBD *) - (V*)\n"
    with pytest.raises(UserError, match="name them in 'vertical columns'"):
        read("a.conll", lines)
    numbered = "".join(f"{n}\t{word}\tO\tO\n" for n, word in enumerate("we saw two old roads".split(), 1))
    assert read("b.conll", "#\tsource\n" + numbered * 2).values("text") == ["we saw two old roads we saw two old roads"]


def test_front_matter_may_be_toml_and_a_message_only_formatted(read):
    rows = read("a.md", '+++\ntitle = "Roads"\ndate = 2020-03-01\n+++\nTwo roads.')
    assert described(rows, "text", "title", "date") == [("Two roads.", "Roads", "2020-03-01")]
    pieces = [{"type": "bold", "text": "See "}, {"type": "italic", "text": "this"}]
    assert read("a.json", json.dumps([{"text": "Good day"}, {"text": pieces}])).values("text") == [
        "Good day",
        "See this",
    ]


@pytest.mark.parametrize(
    ("body", "back", "text"),
    [
        ("<p>Here</p>", '<listPlace><place xml:id="w"><placeName>Wien</placeName></place></listPlace>', "Here"),
        ("<p>Here</p>", "<listBibl><bibl>My sources</bibl></listBibl>", "Here\n\nMy sources"),
        ('<div type="edition"><ab>ave</ab></div><div type="translation"><p>Hail</p></div>', "", "ave"),
        ('<div type="translation"><p>Hail</p></div>', "", "Hail"),
        ('<p><label type="milestone"><seg>verse </seg>2</label>Why <label>so</label></p>', "", "Why so"),
        ('<p>togeth<gap extent="1 letter"><desc>•</desc></gap>r a<gap extent="1 word"/>day</p>', "", "togeth·r a day"),
        ('<head><note type="end">#T15</note></head><p>Here</p>', "", "Here"),
    ],
)
def test_an_editions_additions_are_no_text(read, body, back, text):
    rows = read("a.xml", f"<TEI><text><body>{body}</body><back>{back}</back></text></TEI>")
    assert rows.values("text") == [text]
    assert len(call("corpus:word_list", rows)) == len(text.split())


@pytest.mark.parametrize(
    ("name", "content", "full_text"),
    [
        (
            "a.xml",
            tei("<p>{0} So a bank {0} and a bank.{0}</p><p>{0}</p><p>No <hi>bank</hi></p>").format(
                '<label type="milestone"><seg>verse </seg>2</label>'
            ),
            "verse 2 So a bank verse 2 and a bank. verse 2\n\nverse 2\n\nNo bank",
        ),
        ("a.md", '+++\ntitle = "A"\n+++\nA bank.\n\nNo bank', '+++\ntitle = "A"\n+++\nA bank.\n\nNo bank'),
    ],
)
def test_the_ids_of_hits_count_what_is_left_out_around_them(read, name, content, full_text):
    rows = read(name, content)
    assert rows.values("id") == [name]
    assert not re.search("verse|title", " ".join(rows.values("text")))
    ids = call("corpus:linguistic_query", rows, query="bank").values("id")
    assert ids == [f"{name}:{hit.start()}-{hit.end()}" for hit in re.finditer("bank", full_text)]


def test_an_include_on_the_web_gives_its_fallback(read):
    space = 'xmlns="http://www.w3.org/2001/XInclude"'
    include = f'<include {space} href="http://example.org/a"><fallback>Here</fallback></include>'
    assert read("a.xml", tei(f"<p>{include}</p>")).values("text") == ["Here"]


@pytest.mark.parametrize(
    "text",
    [
        "A: Ein:e Lehrer:in kam (2019).\nB: Der:die Kolleg:in auch.\nA: It require[s] [t]he EU:ssa.\nB: Shé:kon ta:ta.",
        "[2021-03-12 14:05] I thought: never.\n[2021-03-13 09:00] It rains.\n[2021-03-14 10:00] She said: go.",
        "I\tAnd then?\nR\tWe left.\nI had no money.\nI\tWhy?\nR\tIt was gone.",
    ],
)
def test_what_only_looks_like_a_mark_or_a_label_stays(read, text):
    wanted = re.sub(r"(?m)^[ABIR](: |\t)", "", text)
    assert " ".join(read("a.txt", text).values("text")).split() == wanted.split()


def test_a_hashtag_is_no_comment(read):
    lines = "".join(f"{word}\tO\n" for word in "week # 1 is #happy here".split())
    assert read("a.conll", lines).values("text")[0].replace(" ", "") == "week#1is#happyhere"


def test_lists_that_repeat_a_part_of_the_text_are_not_read(read):
    sentences = [{"text": "Ann Roe has come to Leeds today."}, {"text": "She will stay for a week or so."}]
    rows = read("a.json", json.dumps({"sentences": sentences, "entities": [{"text": "Ann Roe"}, {"text": "Leeds"}]}))
    assert len(rows) == 2
