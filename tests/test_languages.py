import gzip
import random

import pytest
from support import shared

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.rows import with_language, with_language_of_table
from workbench.linguistics.language import languages

GERMAN = [
    "Der Zug kam am Abend mit großer Verspätung in der Stadt an.",
    "Niemand wusste, warum die Brücke seit Wochen gesperrt war.",
    "Sie kaufte auf dem Markt Äpfel, Brot und ein Stück Käse.",
    "Im Winter bleibt das kleine Museum an jedem Montag geschlossen.",
]
ENGLISH = [
    "The train arrived in the city late in the evening.",
    "Nobody knew why the bridge had been closed for weeks.",
    "She bought apples, bread and a piece of cheese at the market.",
    "In winter the small museum is closed on every Monday.",
]


def table(texts, stated, **more):
    columns = {Attribute("text", Kind.TEXT): texts, Attribute("language", Kind.NOMINAL): stated}
    return ExampleSet.of(columns | {Attribute(name, Kind.NOMINAL): values for name, values in more.items()})


def test_paragraphs_have_their_own_language_and_headings_that_of_their_section():
    texts = ["I.", *GERMAN * 2, "Ja.", *GERMAN * 3, "II.", *ENGLISH * 2, "Anna", *ENGLISH * 3]
    assert languages.of_paragraphs(texts) == ["de"] * 22 + ["en"] * 22


def test_a_few_english_rows_among_many_german_ones_are_found():
    rows = [("de", GERMAN[n % 4]) for n in range(970)] + [("en", ENGLISH[n % 4]) for n in range(30)]
    random.Random(1).shuffle(rows)
    assert languages.guess([text for _, text in rows]) == [code for code, _ in rows]


def test_names_dialect_and_chat_stay_in_the_language_of_their_file():
    odd = [
        "Giovanni Battista della Porta, Lorenzo da Ponte, Maria Malibran",
        "Dös is a Gaudi, gell, i hob's da jo g'sagt!",
        "Vnd es seynd jhrer vil gewest, so das Thor auffgethan.",
        "lol ok cu",
        "1848 | 12,5 | 13,7 | 1849 | 14,1",
        "",
        "Amen",
    ]
    assert set(languages.of_paragraphs(GERMAN * 3 + odd)) == {"de"}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("th", "ฉันกินข้าวที่บ้านทุกวัน"),
        ("et", "Rong jõudis õhtul suure hilinemisega linna ja keegi ei teadnud, miks sild oli suletud."),
        ("ka", "მატარებელი ქალაქში საღამოს ჩამოვიდა."),
        ("zh", "火车晚上很晚才到达这个城市。"),
    ],
)
def test_every_language_of_the_guesser_counts_alone_and_in_a_mixture(code, text):
    assert languages.guess([text]) == [code]
    assert languages.guess(ENGLISH * 5 + [text] * 3) == ["en"] * 20 + [code] * 3
    assert languages.code_of(languages.NAMES[code]) == code


def test_no_text_has_no_language():
    assert languages.guess(["", " "]) == [None, None]
    assert languages.of_paragraphs([]) == []


@pytest.mark.parametrize("code", ["de", "es", "ru"])
def test_the_verses_of_a_bible_have_one_language(code):
    with gzip.open(shared(f"corpora/parallel/bible.{code}.tsv.gz"), "rt", encoding="utf-8") as file:
        verses = [line.split("\t")[1] for line in file][1::8]
    assert set(languages.guess(verses)) == {code}


@pytest.mark.parametrize("stated", [["German", "French", "English", "English"], ["beginner", "advanced"] * 2])
def test_a_column_that_is_not_the_language_of_the_texts_is_kept_under_another_name(stated):
    read, remarks = with_language_of_table(table(ENGLISH, stated, **{"stated language": list("abcd")}))
    assert with_language(read).strings("language") == ["en"] * 4
    assert read.strings("stated language 2") == stated
    assert read.strings("stated language") == list("abcd")
    assert "'stated language 2'" in remarks[0]


@pytest.mark.parametrize("stated", [["German"] * 4 + ["en"] * 4, ["gsw"] * 4 + ["en-GB"] * 4])
def test_a_column_that_may_be_the_language_of_the_texts_is_believed(stated):
    read, remarks = with_language_of_table(table(GERMAN + ENGLISH, stated))
    assert (read.strings("language"), remarks) == (stated, [])


def test_choosing_a_language_does_not_lose_the_column():
    read, _ = with_language_of_table(table(ENGLISH[:2], ["German", "French"]), "English")
    assert (read.strings("language"), read.strings("stated language")) == (["en", "en"], ["German", "French"])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("SUBSCRIBE LIST skji@eve.example.kr", "en"),
        ("exit", "en"),
        ("Ik heb geen tijd.", "nl"),
        ("Kissa istuu matolla.", "fi"),
    ],
)
def test_a_short_file_gets_a_rare_language_only_if_it_shows_it(text, code):
    assert languages.of_paragraphs([text]) == [code]
