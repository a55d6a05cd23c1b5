"""Word, PDF, HTML, JSON, the BNC's and other XML, CHAT and ELAN."""

import io
import json
import zipfile

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from PIL import Image
from support import apply, call, words

from workbench.errors import UserError


@pytest.fixture
def read(tmp_path):
    def read(name, content, **settings):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return call("corpus:read_corpus", path=tmp_path / name, **settings)

    return read


def paragraphs(rows):
    return "\n\n".join(rows.values("text")).split("\n\n")


def labels(rows, name):
    return getattr(rows.tokens, name).at(slice(None))


W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def word_document():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft of May"
    document.add_heading("The Mill", 1)
    runs = (
        '<w:r><w:t xml:space="preserve">It was </w:t></w:r><w:del><w:r><w:delText>new</w:delText></w:r></w:del>'
        "<w:ins><w:r><w:t>ol</w:t></w:r></w:ins><w:r><w:t>d.</w:t><w:footnoteReference w:id='2'/></w:r>"
        "<w:r><w:instrText>ADDIN CITATION</w:instrText></w:r>"
    )
    document.add_paragraph()._p.extend(parse_xml(f"<w:p {W}>{runs}</w:p>"))
    document.add_comment(document.paragraphs[0].runs, "Say which.")
    cells = document.add_table(1, 3).rows[0].cells
    cells[0].merge(cells[1]).text, cells[2].text = "wheat", "rye"
    notes = (
        f"<w:footnotes {W}><w:footnote w:id='2'><w:p><w:r><w:t>Very old.</w:t></w:r></w:p></w:footnote></w:footnotes>"
    )
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.footnotes+xml"
    part = Part(PackURI("/word/footnotes.xml"), kind, notes.encode(), document.part.package)
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_word_document_reads_as_with_all_changes_accepted(read):
    rows = read("a.docx", word_document())
    assert paragraphs(rows) == ["The Mill", "It was old.", "Very old.", "wheat", "rye"]
    assert rows.values("chapter") == ["The Mill"]
    whole = read("a.docx", word_document(), include_notes=True, include_variants=True, include_boilerplate=True)
    assert set(paragraphs(whole)) - set(paragraphs(rows)) == {"Say which.", "new", "Draft of May"}


def test_a_document_of_libreoffice(read):
    body = "<h outline-level='1'>Mill</h><p>It<s/>was <span>o</span>ld.<note><note-citation>1</note-citation>"
    body += "<note-body><p>Very.</p></note-body></note><annotation><creator>Jo</creator><p>Why?</p></annotation></p>"
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as package:
        package.writestr("content.xml", f"<document-content><body><text>{body}</text></body></document-content>")
        package.writestr("styles.xml", "<styles><master-page><header><p>Draft</p></header></master-page></styles>")
    assert paragraphs(read("a.odt", saved.getvalue())) == ["Mill", "It was old.", "Very."]


def pdf(*pages, font="/BaseFont/Courier"):
    """Each page is a list of lines: height above the foot, size of type, text."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", f"<</Type/Font/Subtype/Type1{font}>>"]
    for lines in pages:
        drawn = "\n".join(f"BT /F {size} Tf 72 {height} Td ({text}) Tj ET" for height, size, text in lines)
        objects.append(f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream")
        page = f"/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects)} 0 R"
        objects.append(f"<</Type/Page{page}>>")
    kids = " ".join(f"{5 + 2 * page} 0 R" for page in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


ARTICLE = pdf(
    [
        (800, 9, "Journal of Mills"),
        (740, 12, "The miller asked the parlia-"),
        (726, 12, "ment for a well-"),
        (712, 12, "built road to his pond."),
        (680, 12, "He waited for the long prom-"),
        (90, 8, "See the minutes."),
        (40, 9, "211"),
    ],
    [(800, 9, "Journal of Mills"), (740, 12, "ised answer until the winter"), (726, 12, "came."), (40, 9, "212")],
)


def test_a_pdf_is_running_text_with_its_printed_pages(read):
    rows = read("a.pdf", ARTICLE)
    assert paragraphs(rows) == [
        "The miller asked the parliament for a well-built road to his pond.",
        "He waited for the long promised answer until the winter came.",
        "See the minutes.",
    ]
    hits = call("corpus:linguistic_query", rows, query="promised || answer || minutes")
    assert dict(zip(hits.values("match"), hits.values("page"), strict=True)) == {
        "promised": "211",
        "answer": "212",
        "minutes": "211",
    }
    assert paragraphs(read("a.pdf", ARTICLE, include_boilerplate=True)).count("Journal of Mills") == 2


def test_a_scan_gets_advice_and_stops_no_folder(read, tmp_path):
    Image.new("L", (50, 50)).save(scan := io.BytesIO(), "PDF")
    with pytest.raises(UserError, match=r"scan\.pdf has no text layer.*OCR"):
        read("scan.pdf", scan.getvalue())
    read("a.txt", "A text.")
    assert "OCR" in apply("corpus:read_corpus", path=tmp_path)["skipped files"].values("problem")[0]


@pytest.mark.parametrize(
    ("name", "advice"),
    [("a.doc", "Save it as .docx"), ("a.rtf", "Save it as .docx"), ("a.docx", "password"), ("a.pdf", "password")],
)
def test_a_file_that_cannot_be_read_gets_advice(read, name, advice):
    with pytest.raises(UserError, match=advice):
        read(name, b"\xd0\xcf\x11\xe0")


PAGE = """<html><head><title>The Mill</title><meta name="author" content="Jo Weir"><style>p {}</style>
<meta property="article:published_time" content="2019-05-04"><script>var mill = 1</script></head>
<body class="has-sidebar"><header>Daily Pond</header><nav><a href="/">Home</a></nav><ul><li><a href="/s">Sport</a></ul>
<div><h1>The Mill</h1><p>It <b>w</b>as
old &amp; <a href="/g">grey</a>.<p>Wheat<br>and rye<table><tr><td>one<td>two</table></div>
<div class="cookie-banner">We use cookies.</div><footer>All rights reserved.</footer></body></html>"""


def test_a_web_page_without_scripts_and_navigation(read):
    rows = read("a.html", PAGE)
    assert paragraphs(rows) == ["The Mill", "It was old & grey.", "Wheat and rye", "one", "two"]
    assert [rows.values(name) for name in ("title", "author", "date")] == [["The Mill"], ["Jo Weir"], ["2019-05-04"]]
    assert {"Home", "Sport", "Daily Pond"} < set(paragraphs(read("a.html", PAGE, include_boilerplate=True)))


def test_deep_html_is_read(read):
    assert read("a.html", "<font>" * 3000 + "Deep down.").values("text") == ["Deep down."]


POSTS = [
    {"id": 7, "created_utc": 1300000000, "user": {"name": "jo"}, "body": "The mill is old.", "score": 1.10},
    {"id": 9, "created_utc": 1400000000, "user": {"name": "al"}, "body": "So is the pond.", "score": None},
]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(POSTS, indent=1),
        "\n".join(map(json.dumps, POSTS)) + "\n",
        json.dumps({"count": 2, "data": {"posts": POSTS}}),
        json.dumps({post["id"]: post for post in POSTS}),
    ],
)
def test_each_record_of_json_is_a_text(read, content):
    rows = read("a.json", content)
    assert rows.values("text") == ["The mill is old.", "So is the pond."]
    assert (rows.values("id"), rows.values("author")) == (["a.json#7", "a.json#9"], ["jo", "al"])
    assert [date[:10] for date in rows.values("date")] == ["2011-03-13", "2014-05-13"]


def test_the_field_with_the_text_is_guessed_or_named(read):
    content = json.dumps([{"frage": "Wo steht sie?", "antwort": "Sie steht am alten Teich \ud83d."}])
    assert read("a.json", content).values("text") == ["Sie steht am alten Teich ."]
    assert read("a.json", content, text_field="Frage").values("text") == ["Wo steht sie?"]
    with pytest.raises(UserError, match=r"no field 'text'. It has 'frage' and 'antwort'"):
        read("a.json", content, text_field="text")


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"text": "a"}\n{"text": }', "Line 2 of a.jsonl"), ("[" * 5000, "too deeply"), ('{"n": 1}', "text field")],
)
def test_bad_json_gets_a_message(read, content, message):
    with pytest.raises(UserError, match=message):
        read("a.jsonl", content)


BNC = """<bncDoc xml:id="Z1"><teiHeader><profileDesc><creation date="1992">1992-03 </creation><particDesc>
<person xml:id="P1" ageGroup="Ag2" sex="f"><persName>Jo</persName></person></particDesc></profileDesc></teiHeader>
<stext type="CONVRSN"><u who="P1"><s n="1"><w c5="PNP" hw="we" pos="PRON">We </w><w c5="VDB" hw="do" pos="VERB">do</w><w
c5="XX0" hw="not" pos="ADV">n't </w><pause/><mw c5="AV0"><w c5="PRP" hw="at">at </w><w c5="DT0" hw="all">all</w></mw><c
c5="PUN">.</c></s><s n="2"><w c5="ITJ" hw="no">No</w></s></u></stext></bncDoc>"""


def test_the_bnc(read, tmp_path):
    rows = read("Z1.xml", BNC)
    assert rows.values("text") == ["We don't at all. No"]
    assert labels(rows, "lemmas") == ["we", "do", "not", "at", "all", "", "no"]
    assert labels(rows, "tags") == ["PNP", "VDB", "XX0", "PRP", "DT0", "PUN", "ITJ"]
    assert [rows.values(name) for name in ("date", "author", "sex")] == [["1992"], ["P1"], ["f"]]
    assert call("corpus:tei_query", file=tmp_path, query="at all").values("mode") == ["spoken"]


@pytest.mark.parametrize(
    "xml",
    [
        "<all><text year='1990' kind='a'><p>The <i>m</i>ill.</p><p>Old.</p></text><text year='1991' kind='b'>A pond."
        "</text></all>",
        "<news><title>Feed</title><item><date>1990</date><kind>a</kind><body><para>The mill.</para><para>Old.</para>"
        "</body></item><item><date>1991</date><kind>b</kind><body>A pond.</body></item></news>",
        "<k><briefe><brief><meta><jahr>1990</jahr><kind>a</kind></meta><absatz>The mill.</absatz><absatz>Old.</absatz>"
        "</brief><brief><meta><jahr>1991</jahr><kind>b</kind></meta><absatz>A pond.</absatz></brief></briefe></k>",
    ],
)
def test_home_made_xml(read, xml):
    rows = read("a.xml", xml)
    assert rows.values("text") == ["The mill.\n\nOld.", "A pond."]
    assert (rows.values("date"), rows.values("kind")) == (["1990", "1991"], ["a", "b"])


def test_home_made_xml_with_tokens_and_speakers(read):
    turns = "<turn speaker='A'><tok POS='NNS' lem='mill'>Mills</tok><tok POS='VBP' lem='turn'>turn</tok></turn>"
    rows = read("a.xml", f"<talk>{turns}<turn speaker='B'><tok POS='UH' lem='yes'>Yes</tok></turn></talk>")
    assert (words(rows), rows.values("speaker")) == ([["Mills", "turn"], ["Yes"]], ["A", "B"])
    assert (labels(rows, "lemmas"), labels(rows, "tags")) == (["mill", "turn", "yes"], ["NNS", "VBP", "UH"])


CHAT = """@UTF8
@Begin
@Languages:\teng
@Participants:\tCHI Jo Target_Child, MOT Mother
@ID:\teng|own|CHI|2;06.00|female|||Target_Child|||
@Date:\t04-MAY-1999
*CHI:\tit's &-um two [/] two ducks &=laughs . \x15100_900\x15
%mor:\tpro|it~cop|be&3S num|two n|duck-PL .
%com:\tpoints at the pond
*MOT:\tso it
\tis +...
%mor:\tco|so .
@End
"""


def test_a_chat_transcript(read):
    rows = read("a.cha", CHAT)
    assert rows.values("text") == ["it's two ducks.", "so it is."]
    assert (words(rows)[0], labels(rows, "lemmas")[:4]) == (
        ["it", "'s", "two", "ducks", "."],
        ["it", "be", "two", "duck"],
    )
    assert [rows.values(name) for name in ("speaker", "age in months")] == [["CHI", "MOT"], ["30", None]]
    assert (rows.values("date"), rows.values("language")) == (["1999-05-04"] * 2, ["en"] * 2)


def elan():
    def tier(name, kind, annotations, more=""):
        inner = "".join(f"<ANNOTATION>{one}</ANNOTATION>" for one in annotations)
        return f'<TIER TIER_ID="{name}" LINGUISTIC_TYPE_REF="{kind}" {more}>{inner}</TIER>'

    def timed(key, slot, value):
        attributes = f'ANNOTATION_ID="{key}" TIME_SLOT_REF1="t{slot}" TIME_SLOT_REF2="t{slot + 1}"'
        return f"<ALIGNABLE_ANNOTATION {attributes}><ANNOTATION_VALUE>{value}</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION>"

    def below(key, parent, value):
        attributes = f'ANNOTATION_ID="{key}" ANNOTATION_REF="{parent}"'
        return f"<REF_ANNOTATION {attributes}><ANNOTATION_VALUE>{value}</ANNOTATION_VALUE></REF_ANNOTATION>"

    slots = "".join(f'<TIME_SLOT TIME_SLOT_ID="t{n}" TIME_VALUE="{n * 1000}"/>' for n in range(1, 5))
    tiers = [
        tier("ref@A", "ref", [timed("a1", 3, "talk.002")]),
        tier("tx@A", "tx", [below("a2", "a1", "Am Teich ((lacht)) dort")], 'PARENT_REF="ref@A" PARTICIPANT="Anna"'),
        tier("ft@A", "ft", [below("a3", "a1", "By the pond")], 'PARENT_REF="ref@A"'),
        tier("Ben", "default", [timed("a4", 1, "Wo steht sie?")]),
        tier("hands", "gesture", [timed("a5", 1, "points left")]),
    ]
    return f"<ANNOTATION_DOCUMENT><HEADER/><TIME_ORDER>{slots}</TIME_ORDER>{''.join(tiers)}</ANNOTATION_DOCUMENT>"


def test_elans_tiers_with_speech_are_the_text(read):
    rows = read("a.eaf", elan())
    assert rows.values("text") == ["Wo steht sie?", "Am Teich dort"]
    assert (rows.values("speaker"), rows.values("ft")) == (["Ben", "Anna"], [None, "By the pond"])
    assert read("a.eaf", elan(), tiers="ft").values("text") == ["By the pond"]
    with pytest.raises(UserError, match=r"no tier 'mb'. It has 'ref@A'"):
        read("a.eaf", elan(), tiers="mb")


def test_a_book_of_project_gutenberg_has_no_licence_as_pdf_or_in_word(read):
    lines = [
        "Title: The Mill",
        "*** START OF THIS PROJECT GUTENBERG EBOOK THE MILL ***",
        "The mill was old.",
        "*** END OF THIS PROJECT GUTENBERG EBOOK THE MILL ***",
        "Donations are welcome.",
    ]
    document = docx.Document()
    for line in lines:
        document.add_paragraph(line)
    document.save(saved := io.BytesIO())
    printed = pdf([(700 - 60 * number, 12, line) for number, line in enumerate(lines)])
    for name, content in {"a.docx": saved.getvalue(), "a.pdf": printed}.items():
        rows = read(name, content)
        assert (rows.values("text"), rows.values("title")) == (["The mill was old."], ["The Mill"])
        assert "Donations" in read(name, content, include_boilerplate=True).values("text")[0]


def test_widely_set_chinese_in_a_pdf_has_no_spaces(read):
    font = "/BaseFont/Courier/Encoding<</Differences[65/uni5317/uni4EAC/uni5927/uni5B66]>>"
    assert read("a.pdf", pdf([(700, 12, "A B C D is old")], font=font)).values("text") == ["北京大学 is old"]


def test_chats_marks_of_prosody_do_not_divide_words(read):
    rows = read("a.cha", CHAT.replace("so it\n\tis +...", "well ‡ ↑more mi:lk and ba^nanas „ Jo ?"))
    assert rows.values("text")[1] == "well, more milk and bananas, Jo?"


@pytest.mark.parametrize(
    "content",
    [
        {"text": {"0": "The mill is old.", "1": "So is it."}, "date": {"0": 1990, "1": 1991}},
        {"text": ["The mill is old.", "So is it."], "date": [1990, 1991]},
        [{"date": 1990, "text": "The mill is old."}, {"date": 1991, "text": ["So ", {"text": "is"}, " it."]}],
        [{"date": 1990, "body": "The mill is old.", "replies": [{"date": 1991, "body": "So is it."}]}],
        [
            {"post": {"date": 1990, "text": "The mill is old."}},
            {"post": {"date": 1991, "text": "So is it."}, "link": "https://example.org/posts/of/the/year/1991"},
        ],
        [{"date": 1990, "text": "<p>The <a href='/m'>mill</a> is old.</p>"}, {"date": 1991, "text": "So&#32;is it."}],
    ],
)
def test_no_text_of_json_is_lost_or_has_markup(read, content):
    rows = read("a.json", json.dumps(content))
    assert (rows.values("text"), rows.values("date")) == (["The mill is old.", "So is it."], ["1990", "1991"])


def test_one_date_with_the_month_first_decides_for_its_file(read):
    records = [{"date": "03/05/2019", "text": "A mill."}, {"date": "11/23/2019", "text": "A pond."}]
    assert read("a.json", json.dumps(records)).values("date") == ["2019-03-05", "2019-11-23"]


def test_a_feed_has_no_markup_and_no_dates_in_its_text(read):
    item = (
        "<item><pubDate>Tue, 05 Mar 2019 10:00:00 GMT</pubDate><autor>Jo Anne of the Weir</autor>"
        "<description><![CDATA[<p>The <b>mill</b> &amp; the pond.</p><p>Both old.</p>]]></description></item>"
    )
    rows = read("a.xml", f"<rss><channel>{item * 2}</channel></rss>")
    assert rows.values("text") == ["The mill & the pond.\n\nBoth old."] * 2
    assert (rows.values("date")[0][:10], rows.values("author")[0]) == ("2019-03-05", "Jo Anne of the Weir")


@pytest.mark.parametrize(
    "sentence",
    [
        "<s><graph><terminals><t word='Mills' lemma='mill' pos='NNS'/><t word='turn' lemma='turn' pos='VBP'/>"
        "</terminals><nt cat='S'/></graph></s>",
        "<sentence><tokens><token><word>Mills</word><lemma>mill</lemma><POS>NNS</POS><NER>O</NER></token>"
        "<token><word>turn</word><lemma>turn</lemma><POS>VBP</POS></token></tokens></sentence>",
    ],
)
def test_a_tokens_form_may_be_an_attribute_or_an_element(read, sentence):
    rows = read("a.xml", f"<corpus><head><meta><name>Mini</name></meta></head><body>{sentence}</body></corpus>")
    assert rows.values("text") == ["Mills turn"]
    assert (labels(rows, "lemmas"), labels(rows, "tags")) == (["mill", "turn"], ["NNS", "VBP"])


def test_a_learners_own_words_are_the_text(read):
    xml = "<essay><p>I <error><orig>goed</orig><corr>went</corr></error> home.</p></essay>"
    assert read("a.xml", xml).values("text") == ["I goed home."]
    assert paragraphs(read("a.xml", xml, include_variants=True)) == ["I goed home.", "went"]


def test_a_speakers_label_in_home_made_xml_becomes_the_speaker(read):
    speeches = (f"<SPEECH><SPEAKER>{name}</SPEAKER><LINE>Good day.</LINE></SPEECH>" for name in ("JO", "AL"))
    rows = read("a.xml", f"<PLAY>{''.join(speeches)}</PLAY>")
    assert (rows.values("text"), rows.values("speaker")) == (["Good day."] * 2, ["JO", "AL"])


def test_of_twitters_answers_the_tweets_are_read_and_not_what_they_include(read):
    def page(*texts):
        tweets = [
            {"id": text[:3], "text": text, "author_id": "7", "created_at": "2021-05-01T09:00:00Z"} for text in texts
        ]
        users = [{"id": "7", "username": "ann", "description": "I write about the weather of the north. " * 20}]
        return json.dumps({"data": tweets, "includes": {"users": users, "tweets": [{"text": "A quoted one"}]}})

    rows = read("a.jsonl", page("Rain is here", "Snow is gone") + "\n" + page("Fog all day"))
    assert rows.values("text") == ["Rain is here", "Snow is gone", "Fog all day"]
    assert (set(rows.values("author")), set(rows.values("date"))) == ({"ann"}, {"2021-05-01T09:00"})


@pytest.mark.parametrize("sizes", [(2, 2, 2), (9, 1, 1)])
def test_all_lists_of_like_records_are_read(read, sizes):
    parts = dict(zip(("train", "dev", "test"), sizes, strict=True))
    lists = {name: [{"text": f"The {name} text {n}"} for n in range(size)] for name, size in parts.items()}
    rows = read("a.json", json.dumps(lists | {"errors": [{"message": "It was slow"}]}))
    assert rows.values("part") == [name for name, size in parts.items() for _ in range(size)]


def test_vertical_text_may_be_called_xml(read):
    lines = '<text id="a">\n<s>\nTwo\tCD\ttwo\nroads\tNNS\troad\nparted\tVVD\tpart\n</s>\n</text>\n'
    rows = read("a.xml", lines)
    assert (rows.values("text"), labels(rows, "lemmas")) == (["Two roads parted"], ["two", "road", "part"])


def test_proiel_has_its_marks_in_attributes(read):
    tokens = (
        '<token id="1" form="Veni" lemma="venio#1" presentation-before="«" presentation-after=", "/>'
        '<token id="2" form="arma" lemma="arma" part-of-speech="Nb" head-id="1" relation="obj" presentation-after=""/>'
        '<token id="3" form="que" lemma="que" part-of-speech="C-" presentation-after="."/><token id="4"/>'
    )
    source = f"<title>Notes</title><date>04 April 2018</date><div><title>I</title><sentence>{tokens}</sentence></div>"
    rows = read("a.xml", f'<proiel><annotation/><source id="n" language="lat">{source}</source></proiel>')
    assert (rows.values("text"), rows.values("language"), rows.values("title")) == (
        ["«Veni, armaque."],
        ["la"],
        ["Notes"],
    )
    assert labels(rows, "lemmas") == ["«", "venio", ",", "arma", "que", "."]
    assert not any(rows.values("date"))


@pytest.mark.parametrize("after_name", ["\t", ": "])
def test_a_transcripts_marks_neither_cut_words_nor_hide_them(read, after_name):
    said = {
        "we:ll it is a <very tall> hou[se]": "well it is a very tall house",
        "[ye::s] (0.4) °I know° ((laughs))": "yes I know",
        ".hh and=then >we left< (.) at 10:30": "and then we left at 10:30",
        "<<whispering> so> d[id w]e": "so did we",
    }
    rows = read("a.txt", "\n".join(f"S{n % 2}{after_name}{line}" for n, line in enumerate(said)))
    assert (rows.values("text"), rows.values("speaker")) == (list(said.values()), ["S0", "S1"] * 2)


def test_an_interviews_colons_and_degrees_are_no_marks(read):
    said = ["Die Lehrer:innen frieren.", "Bei 20 °C?", "Ja: alle Schüler:innen auch.", "Und jede:r Gast [lacht]."]
    rows = read("a.txt", "\n".join(f"{'AB'[n % 2]}: {line}" for n, line in enumerate(said)))
    assert rows.values("text") == said


def test_chats_marks_of_conversation_are_no_letters(read):
    lines = ["you set it a⌋2⌈3side ⌉3 .", "↫h-h↫hit it °softer° and high⇗ ."]
    opening = "@UTF8\n@Begin\n@Languages:\teng\n@Participants:\tCHI Child\n"
    rows = read("a.cha", opening + "".join(f"*CHI:\t{line}\n" for line in lines) + "@End\n")
    assert paragraphs(rows) == ["you set it aside.", "hit it softer and high."]


def test_a_header_gives_names_without_their_numbers(read):
    author = '<idno>4922</idno> <name type="short">Sand</name> <name type="full">George Sand</name>'
    authors = f"<author>{author}</author><author>Ida Roe <idno>17</idno></author>"
    source = (
        "<sourceDesc><bibl><date/>, <idno/>, <ref/>.</bibl><bibl>Paris, <idno/>, <date>1874</date>.</bibl></sourceDesc>"
    )
    header = f"<teiHeader><fileDesc><titleStmt>{authors}</titleStmt>{source}</fileDesc></teiHeader>"
    rows = read("a.xml", f'<TEI xmlns:c="c">{header}<text><p><w c:tag="NC" lemma="eau">eaux</w></p></text></TEI>')
    assert (rows.values("author"), rows.values("edition")) == (["George Sand; Ida Roe"], ["Paris, 1874"])
    assert labels(rows, "tags") == ["NC"]


def test_a_script_of_its_own_tells_a_language(read):
    assert read("a.txt", "ⲁⲩⲱ ⲡⲉϫⲁϥ ⲛⲁⲩ ϫⲉ ⲁⲛⲟⲕ ⲡⲉ\n\nⲁϥⲃⲱⲕ ⲉϩⲟⲩⲛ ⲉⲡⲏⲓ").values("language") == ["cop"]


def test_a_turn_in_a_pdf_starts_at_its_label_although_the_line_before_is_full(read):
    turns = ["ANN: We went down to the mill and sat", "BOB: Then it began to rain over there"] * 4
    rows = read("a.pdf", pdf([(700 - 14 * n, 12, turn) for n, turn in enumerate(turns)]))
    assert list(map(": ".join, zip(rows.values("speaker"), rows.values("text"), strict=True))) == turns
