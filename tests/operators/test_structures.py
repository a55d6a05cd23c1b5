"""The structures and token attributes of each format, in queries."""

import csv
import gzip
import random
import re
from collections import Counter

import pytest
from lxml import etree
from support import apply, call, shared, tei

from workbench.errors import UserError
from workbench.linguistics.corpus.store import building
from workbench.linguistics.formats import chunks
from workbench.linguistics.formats.tei import stream
from workbench.linguistics.formats.tei.token_runs import TokenRuns

READ, QUERY = "corpus:read_corpus", "corpus:linguistic_query"


def matches(query, rows, column="match"):
    return call(QUERY, rows, query=query).values(column)


def read(path, content, **settings):
    path.write_text(content, "utf-8")
    return call(READ, path=path, **{"language": "English"} | settings)


PLAY = """<div type="act" n="1"><head>First act</head><div type="scene">
<sp who="#ann"><speaker>Ann</speaker><p rend="x">Good day, <persName ref="#bob">Bob <hi>Ro-<lb/>berts</hi></persName>
<note place="foot">A <hi>ſhort</hi> note.</note> and <hi>ﬁne -</hi> welcome.</p></sp>
<pb n="2"/><sp who="#bob"><lg><l n="1">One line,</l><l n="2">and another <pause/></l></lg></sp></div></div>
<div type="scene"><p>He said <q>so<lg><l>in verse</l></lg>and</q> left <pause/> early.</p></div>"""


@pytest.mark.parametrize("unit", ["auto", "paragraph", "sentence"])
def test_the_elements_of_tei_are_structures(tmp_path, unit):
    rows = read(tmp_path / "a.xml", tei(PLAY), unit=unit)
    expected = {
        "<head/>": ["First act"],
        '<persName ref="#bob"/>': ["Bob Roberts"],
        "<hi/>": ["Roberts", "fine -", "short"],
        "<note/>": ["A short note."],
        '<l n="2"/>': ["and another"],
        '[word="and"] within <sp who="bob"/>': ["and"],
        '[word="[A-Z].*"] within <sp who!="ann"/>': ["One"],
        '<p rend="x"> []': ["Good", "A"],
        "[] within q": ["so", "in", "verse", "and"],
        '<div type="scene"> []': ["Good", "He"],
        '<div_type="scene"> []': ["He"],
        '<pb n="2"/>': ["One"],
        "<pause/>": ["another", "early"],
        "<l/> containing <pause/>": ["and another"],
        '"left" <pause/> []': ["left early"],
        "[] <pause/> [] within p": ["left early"],
        "<pause/> | <head/>": ["First act", "another", "early"],
    }
    for own in (rows, rows.in_memory()):
        assert {query: matches(query, own) for query in expected} == expected
    assert len(matches('<div type="scene"/>', rows)) == 2
    if unit == "auto":  # In untagged text, no pattern leaves its row.
        assert matches('<div type="scene"> []+ </div>', rows) == matches('<div type="scene"/>', rows)


def test_the_structures_of_real_tei_hold_the_tokens_of_its_elements():
    path = next(shared("corpora/tei/parlamint").glob("*.ana.xml"))
    rows, text = call(READ, path=path), etree.parse(path).find("{*}text")
    for name, attribute in (("u", "who"), ("name", "type"), ("s", "{*}id"), ("seg", "{*}id")):
        key = attribute.replace("*", "http://www.w3.org/XML/1998/namespace")
        expected = Counter(one.get(key) for one in text.iter(f"{{*}}{name}") for _ in one.iter("{*}w", "{*}pc"))
        by = f"{name}_{attribute.removeprefix('{*}')}"
        found = call("corpus:count_hits", rows, query='[ana!=""]', count_by="attribute of tokens", token_attribute=by)
        assert {row[by]: row["hits"] for row in found.table.to_pylist() if row[by]} == expected


def test_a_turn_without_words_stays_with_its_speaker(tmp_path):
    turns = [("A", "well "), ("B", "a joke "), ("A", "<vocal/>"), ("B", "go on "), ("C", "<vocal/>"), ("C", "yes ")]
    marked = (re.sub(r"\w+ ", r'<w c5="X">\g<0></w>', said) for _, said in turns)
    body = "".join(f'<u who="{who}">{said}</u>' for (who, _), said in zip(turns, marked, strict=True))
    rows = read(tmp_path / "a.xml", f'<bncDoc><stext>{body}<u who="B"><pause/></u></stext></bncDoc>')
    assert matches("<vocal/>", rows, "author") == ["A", "C"]
    assert matches("<pause/>", rows, "author") == ["B"]
    assert matches('<vocal/> within <u who="B"/>', rows) == []
    assert matches('[] <vocal turn_of="A"/> []', rows) == ["joke\n\ngo"]


def test_a_laugh_ends_a_text_of_the_spoken_bnc(tmp_path):
    turns = '<u who="A">so I left</u><u who="B">did you</u><u who="A"><vocal desc="laugh"/></u>'
    assert matches("<vocal/>", read(tmp_path / "a.xml", f'<text id="S1">{turns}</text>'), "speaker") == ["A"]


def test_no_element_is_lost_for_want_of_text_after_it(tmp_path):
    body = '<p>One <note place="foot"><gap/></note>two <figure><gap/></figure>three.</p><p>Four</p><gap/>'
    assert matches("<gap/>", read(tmp_path / "a.xml", tei(body))) == ["One", "two", "Four"]


def test_the_bncs_tokens_keep_their_class(tmp_path):
    words = (
        '<c c5="PUQ">"</c><mw c5="AV0"><w c5="PRF" hw="of" pos="PREP">Of </w><w c5="NN1" pos="SUBST">course</w></mw>'
    )
    rows = read(tmp_path / "a.xml", f'<bncDoc><stext><u who="PS1"><s n="7">{words}</s></u></stext></bncDoc>')
    assert matches('[class="SUBST" & pos="NN1"] within <u who="PS1"/>', rows) == ["course"]
    assert (matches('<mw c5="AV0"/>', rows), matches('<s n="7"/>', rows)) == (["Of course"], ['"Of course'])


def test_a_row_of_one_control_character_does_not_make_a_file_binary(tmp_path):
    rows = read(tmp_path / "a.txt", "We meet at the bank, as we always do.\n" * 4 + "\x02 " * 40)
    assert len(matches("bank", rows)) == 4


def test_other_xml_keeps_its_own_names(tmp_path):
    rows = read(tmp_path / "a.xml", '<essay><para>I <error kind="verb">goed</error> home.</para></essay>')
    assert matches('<error kind="verb"/>', rows) == ["goed"]


@pytest.mark.parametrize("frame", [tei("{}"), "<bncDoc><wtext>{}</wtext></bncDoc>"])
def test_tokens_read_at_once_are_those_read_one_by_one(tmp_path, monkeypatch, frame):
    draw = random.Random(0)
    pieces = [
        *(f'<w pos="{tag}" xml:id="@">{form}</w>' for tag in "AB" for form in ("go ", "id=&quot;a&quot;", "up-", "")),
        *(f"<{name}>{mark}</{name}>" for name in ("pc", "c") for mark in '.("-'),
        *('<w join="right">l</w>', "<w>a<lb/>b</w>", "<name><w>Ann</w><w>Lee</w></name>", "<lb/>", "loose", " ", "\n"),
        *("<!-- <w>no</w> -->", "<![CDATA[<w>raw</w>]]>", "<?pi <w>no</w>?>", "<w\n pos='&#65;>'>&#228;&amp;</w>"),
        *(
            '<w>id="b"</w>',
            "<w n='id=\"c\"'>c</w>",
            '<w xmlns:x="y" x:n="1">x</w>',
            '<w><w pos="A">zu</w><w pos="B">m</w></w>',
        ),
        *("<choice><sic><w>teh</w></sic><corr><w>the</w></corr></choice>", "<del><w>gone</w></del>", "<pb n='2'/>"),
    ]
    body = "".join(f"<p><s>{''.join(draw.choices(pieces, k=6))}</s>{draw.choice(pieces)}</p>" for _ in range(300))
    xml = frame.replace("{}", "".join(f"{part}w{n}" for n, part in enumerate(body.split("@"))))

    def content(name):
        rows = read(tmp_path / name, xml).in_memory()
        layers = (rows.tokens.tags, *rows.tokens.further)
        spans = rows.tokens.spans_of(0), rows.originals.spans_of(0), rows.regions.starts.tolist()
        return rows.values("text"), spans, [one.at(slice(None)) for one in layers]

    at_once = content("a.xml")
    monkeypatch.setattr(stream, "_CHUNK", 333)
    assert content("c.xml") == at_once
    monkeypatch.setattr(TokenRuns, "taken_out", lambda self, chunks: chunks)
    assert content("b.xml") == at_once


@pytest.mark.parametrize(
    ("opening", "encoding", "word"),
    [
        ("", "utf-8", "Bär"),
        ('<?xml version="1.0" encoding="ISO-8859-1"?>', "latin-1", "Bär"),
        ('<?xml version="1.0" encoding="UTF-16"?>', "utf-16", "Bär"),
        ('<!DOCTYPE TEI SYSTEM "tei.dtd">', "utf-8", "B&auml;r"),
        ('<!DOCTYPE TEI [<!ENTITY bear "Bär"><!ENTITY unused "<w>a</w><w>b</w>">]>', "utf-8", "&bear;"),
    ],
)
def test_tokens_are_read_in_the_files_encoding_and_with_its_entities(tmp_path, opening, encoding, word):
    xml = f'{opening}<TEI><text><p><w>Der</w><w lemma="{word}">{word}</w><w>ruht</w></p></text></TEI>'
    (tmp_path / "a.xml").write_bytes(xml.encode(encoding))
    assert matches('"Der" [lemma="Bär"] []', call(READ, path=tmp_path / "a.xml")) == ["Der Bär ruht"]


@pytest.mark.parametrize("broken", ['<w a="1" a="2">c</w>', "<w>c</pc>", "<w>c&d</w>", "<w x:a='1'>c</w>", "</p>"])
def test_a_fault_among_tokens_is_reported_at_its_own_line_and_column(tmp_path, broken):
    xml = f"<TEI><text><p><s><w>a</w>\n<w>b</w><w>a</w>{broken}<w>b</w></s></p></text></TEI>"
    with pytest.raises(etree.XMLSyntaxError) as expected:
        etree.fromstring(xml)
    with pytest.raises(UserError, match="not well-formed.*line {}, column {}".format(*expected.value.position)):
        read(tmp_path / "a.xml", xml)


@pytest.mark.parametrize("above_root", ["s", "d"])
def test_a_parse_in_a_link_group_gives_heads_and_relations(tmp_path, above_root):
    links = {"a": ("c", "nmod_poss"), "c": ("d", "nsubj"), "e": ("g", "case"), "f": ("g", "det")}
    links["d"] = above_root, "root"
    group = "".join(f'<link ana="ud-syn:{how}" target="#{head} #{word}"/>' for word, (head, how) in links.items())
    sentence = f"""<s xml:id="s"><w xml:id="a">Ihr</w><name><w xml:id="c">Max</w></name><w xml:id="d">geht</w>
        <w>zum<w xml:id="e" norm="zu" lemma="zu"/><w xml:id="f" norm="dem" lemma="d"/></w><w xml:id="g">Amt</w>
        <linkGrp type="JOS" targFunc="head argument"><link ana="other" target="#a #g"/></linkGrp>
        <linkGrp type="UD-SYN" targFunc="head argument">{group}
        <link ana="ud-syn:obl:arg" target="#d #g"/></linkGrp></s>"""
    rows = read(tmp_path / "a.xml", tei(f"<p><s><w>Ja</w></s>{sentence}</p>"), language="German")
    tokens = rows.in_memory().tokens
    assert tokens.relations.at(slice(None)) == ["", "nmod:poss", "nsubj", "root", "case", "det", "obl:arg"]
    assert tokens.further_by_name()["head"].at(slice(None)) == ["", "2", "3", "0", "6", "6", "3"]
    assert tokens.heads.tolist() == [-1, 7, 11, -1, 20, 20, 11]
    assert matches('a:[deprel="nsubj"] b:[] :: a.head = b.id', rows) == ["Max geht"]
    counts = call("corpus:count_hits", rows, query="[] []", count_by="attribute of tokens", token_attribute="head")
    assert sorted(counts.values("head")) == [" 2", "0 6", "2 3", "3 0", "6 3", "6 6"]
    assert matches("[] #token[head, 0, 6]", rows) == ["zum", "zum"]


def test_the_language_of_a_text_element_counts(tmp_path):
    xml = '<TEI><teiHeader/><text xml:lang="nl"><body><p>This is the one that we have.</p></body></text></TEI>'
    assert read(tmp_path / "a.xml", xml, language="auto").values("language") == ["nl"]


def test_a_file_that_marks_no_sentences_has_its_own_beside_one_that_does(tmp_path):
    (tmp_path / "a.vrt").write_text('<text id="1">\n<s n="1">\nOne\tCD\n</s>\nloose\tJJ\n</text>\n')
    (tmp_path / "b.txt").write_text("Two go. Three go.")
    rows = call(READ, path=tmp_path, language="English")
    assert len(rows.stored.opened.index.parts) == 1
    assert matches("<s/>", rows) == ["One", "Two go.", "Three go."]
    assert matches("<text> []", rows) == ["One", "Two"]


@pytest.fixture(scope="module")
def treebank(tmp_path_factory):
    """In several shards, and the cells of its lines."""
    text = gzip.decompress(shared("corpora/formats/de_gsd-ud-test.conllu.gz").read_bytes()).decode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_CORPORA", str(tmp_path_factory.mktemp("corpora")))
        patch.setattr(chunks, "SIZE", 400_000)
        rows = read(tmp_path_factory.mktemp("treebank") / "a.conllu", text, language="German")
    assert len(rows.stored.opened.index.parts) > 2
    return rows, [line.split("\t") for line in text.split("\n") if line[:1].isdigit()]


def count(query, rows):
    return call("corpus:count_hits", rows, query=query, count_by="nothing").values("hits")[0]


@pytest.mark.parametrize(
    ("query", "holds"),
    [
        ('[feats="_"]', lambda word, _: word[5] == "_"),
        ('[misc="_" & deps="_"]', lambda word, _: word[8] == word[9] == "_"),
        ('[head="0" & int(id) > 3]', lambda word, _: word[6] == "0" and int(word[0]) > 3),
        ("a:[] b:[] :: a.head = b.id", lambda word, after: word[6] == after[0]),
    ],
)
def test_a_treebank_has_all_its_columns(treebank, query, holds):
    rows, lines = treebank
    words = [cells for cells in lines if cells[0].isdigit()]
    expected = sum(map(holds, words, [*words[1:], "-"]))
    assert count(query, rows) == count(query, rows.in_memory()) == expected > 0


def test_a_multiword_token_is_found_as_it_is_written(treebank):
    rows, lines = treebank
    written = [place for place, cells in enumerate(lines) if cells[1] == "im"]
    assert matches('[word="im"]', rows) == ["im"] * len(written)
    assert count('[word="im"] [upos="NOUN"]', rows) == sum(lines[place + 3][3] == "NOUN" for place in written) > 0
    assert count('[word=".*"]', rows) == sum(cells[0].isdigit() for cells in lines)
    assert "of its own" in apply(QUERY, rows, query='[word="im" & upos="ADP"]')["summary"]


@pytest.mark.parametrize(
    ("query", "forms"),
    [
        ('[word="zum" | word="zur"]', ("zum", "zur")),
        ('[word="zum" | word="und" & upos!="NOUN"]', ("zum", "und")),
        ('[word="zu[mr]" & !(word="zur")]', ("zum",)),
    ],
)
def test_a_multiword_token_is_found_among_other_conditions(treebank, query, forms):
    rows, lines = treebank
    assert count(query, rows) == sum(cells[1] in forms for cells in lines)
    assert "of its own" not in apply(QUERY, rows, query=query)["summary"]


def conllu(*documents):
    return "".join(f"{comments}\n1\t{word}\t_\tX\t_\t_\t_\t_\t_\t_\n\n" for comments, word in documents)


@pytest.mark.parametrize("unit", ["auto", "sentence"])
def test_a_text_is_found_by_the_id_that_its_file_gives_it(tmp_path, unit):
    (tmp_path / "dev.conllu").write_text(conllu(("# newdoc id = dev1", "one"), ("# newdoc id = other", "two")))
    (tmp_path / "a.xml").write_text(tei("<p>three</p>", attributes='xml:id="novel"'))
    (tmp_path / "b.xml").write_text(f"""<teiCorpus>{tei("<p>four</p>", attributes='xml:id="tale"')}</teiCorpus>""")
    (tmp_path / "c.txt").write_text("five")
    rows = call(READ, path=tmp_path, language="English", unit=unit)
    expected = {"dev1": "one", "dev.*": "one", "other": "two", "novel": "three", "tale": "four", "c.txt": "five"}
    for name, word in expected.items():
        assert matches(f'[] within <text id="{name}"/>', rows) == [word]
        assert matches(f'[] :: match.text_id = "{name}"', rows) == [word]
    assert matches('[] within <text id="dev.conllu#other.*"/>', rows) == ["two"]


def test_the_day_on_which_a_text_was_created_is_its_date_unless_it_has_one(tmp_path):
    gum = "# newdoc id = a\n# meta::dateCollected = 2019-11-05\n# meta::dateCreated = 2002-11-11"
    dated = "# newdoc id = b\n# date = 1900\n# meta::dateCreated = 2002-11-11"
    assert read(tmp_path / "a.conllu", conllu((gum, "a"), (dated, "b"))).values("date") == ["2002-11-11", "1900"]


def test_glue_is_a_structure(tmp_path):
    rows = read(tmp_path / "a.vrt", '<s n="1">\nYes\tUH\n<g/>\n,\tPUN\nsir\tNN\n<g/>\n!\tPUN\n</s>\n')
    assert matches("[] <g/> []", rows) == ["Yes,", "sir!"]
    with pytest.raises(UserError, match="No <s> has an attribute 'm', only 'n'"):
        matches('<s m="1"/>', rows)


@pytest.mark.parametrize("size", [60, 10**6])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_vertical_text_that_a_spreadsheet_has_quoted(tmp_path, monkeypatch, size, quoting):
    monkeypatch.setattr(chunks, "SIZE", size)
    monkeypatch.setattr(building, "GROUP_SIZES", (1, 1))
    with (path := tmp_path / "a.vrt").open("w", newline="") as file:
        for genre in ("news", "tale"):
            words = [['"', "PUN", '"'], ["dogs", "NNS", "dog"], ['5"', "CD", '5"']]
            lines = [[f'<text genre="{genre}">', "", ""], ["<s>"], *words, ["</s>"], ["</text>"]]
            csv.writer(file, delimiter="\t", quoting=quoting).writerows(lines)
    rows = call(READ, path=path, vertical_columns="word pos lemma", language="English")
    assert rows.values("genre") == ["news", "tale"]
    assert matches('[] within <text genre="tale"/>', rows) == ['"', "dogs", '5"']
