"""The lemmas of text that came without any."""

import pytest
from support import apply, call, corpus, table

from workbench.errors import UserError
from workbench.linguistics.language.analysis import lemmatizer
from workbench.linguistics.models.senses.preparing import headword

PARADIGMS = {
    "en": {
        "go": "go goes going went gone Gone",
        "think": "think thinks thinking",
        "play": "play plays playing played",
        "develop": "develop developed developing",
        "win": "win wins won winning",
        "travel": "travel traveled travelled travelling",
        "gripe": "gripe griped griping",
        "die": "die died dying",
        "thought": "thought thoughts",
        "scrape": "scrape scraped",
        "opera": "opera operas",
    },
    "fr": {"œuvre": "œuvre oeuvre Oeuvre oeuvres", "être": "sommes", "toi": "te"},
    "pt": {"um": "uma umas", "pelo": "pela"},
    "nl": {"opnemen": "opnemen opgenomen", "zitten": "zitten zat", "kaart": "kaart", "website": "website websites"},
    "de": {
        "stehen": "stehen steht stand standen",
        "fallen": "fallen fällt fiel",
        "wissen": "wissen weißt wusste wußte wüßten gewußt",
        "küssen": "küsste küßte",
        "heißen": "heißen heißt hieß",
        "eilen": "eilen eilte",
        "aussehen": "aussehen aussieht aussah ausgesehen",
        "gestehen": "gestehen gesteht",
        "Schloss": "Schloss Schloß Schlosses Schlösser",
        "Ross": "Ross Roß Rosse",
        "Missachtung": "Missachtung",
        "letzt": "letzte letzter letzten",
        "genialisch": "genialische genialischem",
        "erneuerbar": "erneuerbare erneuerbarer",
        "groß": "groß großen grossen",
        "Maß": "Maß Maße",
        "Masse": "Masse Massen",
        "Quelle": "Quelle Quellen",
        "Becher": "Becher Bechers",
        "Herz": "Herz Herzen Herzens",
    },
}


@pytest.mark.parametrize("language", PARADIGMS)
def test_the_forms_of_a_word_have_one_lemma(language):
    wanted = {form: lemma for lemma, forms in PARADIGMS[language].items() for form in forms.split()}
    assert {form: lemmatizer(language)(form) for form in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "text", "query", "found"),
    [
        ("en", "Prices rise and rose. Roses, a rose.", "rose", "rose Roses rose"),
        ("en", "Prices rise and rose. Roses, a rose.", "rise", "rise rose rose"),
        ("en", "They left, and leave the left.", "left", "left left"),
        ("en", "They found it, and find more.", "found", "found find"),
        ("de", "Sie lieben ihn, er liebt die lieberen.", "lieben", "lieben liebt"),
        ("en", "A thought, and thoughts. They think.", "thoughts", "thought thoughts"),
        ("de", "Sie leben. Das Leben lebt. Leben Sie? Er sagt: „Lebt wohl.“", "leben", "leben lebt Leben Lebt"),
        ("de", "Der arme Mann ist arm, sein Arm und ihre Arme auch.", "arm", "arme arm"),
        ("de", "Er fragt, wir fragen. Die Frage frage ich.", '"* fragen"', "Er_fragt wir_fragen Frage_frage"),
        ("de", "Sie leben das Leben.", "{leben, Leben}", "leben Leben"),
        ("de", "Die Macht macht es.", "macht", "Macht macht"),
        ("de", "In der Sozialen Marktwirtschaft ist im Sozialen viel sozial.", "sozial", "Sozialen sozial"),
        ("de", "Sie leben wie im Leben Jesu.", "leben", "leben"),
        ("de", "Im Haus und in den Häusern haust er.", "häusern", "Haus Häusern"),
        ("de", "Sie machen das mit Macht.", "macht", "machen Macht"),
        ("de", "Der Mann sah die Männer.", "mann", "Mann Männer"),
        ("de", "Ein Erbe des Reiches Gottes ist reich.", "reich", "reich"),
        ("en", "A life, and the lives of others.", "life", "life lives"),
        ("fr", "Sa soeur et ses soeurs voient l'œuvre.", "sœur", "soeur soeurs"),
        ("it", "Il fatto è che fanno i fatti.", "fatto", "fatto fatti"),
        ("de", "Sie heißen so, es heißt heiß.", "heißen", "heißen heißt"),
    ],
)
def test_a_word_of_its_own_does_not_stand_for_the_lemma_that_it_looks_like(language, text, query, found):
    lines = call("corpus:linguistic_query", corpus(text, language=language), query=query)
    starts, ends = lines.hits()
    assert [
        line[start:end].replace(" ", "_") for line, start, end in zip(lines.values("text"), starts, ends, strict=True)
    ] == found.split()


def test_the_headword_of_roses_is_not_rise():
    assert headword(["rose", "rose", "roses"], ["en"] * 3) == "rose"
    assert headword(["rose", "rose", "rise"], ["en"] * 3) == "rise"


def test_a_noun_that_is_spelt_like_the_verb_is_left_out_where_the_corpus_has_lemmas(tmp_path):
    (tmp_path / "a.vrt").write_text("Das\tART\tder\nLeben\tNN\tLeben\nsie\tPPER\tsie\nleben\tVVFIN\tleben")
    found = apply(
        "corpus:linguistic_query", call("corpus:read_corpus", path=tmp_path, language="German"), query="leben"
    )
    assert found["summary"].startswith("1 hit")
    assert "without the nouns Leben" in found["summary"]


@pytest.mark.parametrize(
    ("query", "remark"),
    [('[lemma="think"]', "without thought, which may"), ('[lemma="roses"]', "roses has the lemma rose")],
)
def test_cql_says_what_a_lemma_leaves_out(query, remark):
    assert remark in apply("corpus:count_hits", corpus("They think and thought of roses."), query=query)["summary"]


@pytest.mark.parametrize(
    ("language", "text", "query", "left_out"),
    [
        ("fr", "Il porte le sac que nous portons.", "porter", "porte"),
        ("es", "Ella vino ayer y viene hoy.", "venir", "vino"),
        ("en", "They live and are living here.", "live", "living"),
        ("de", "Ein Studierender grüßt Studierende mit den Studierenden.", "Studierende", "Studierenden"),
        ("de", "Die Erneuerbaren Energien sind erneuerbar.", '[lemma="erneuerbar"]', "Erneuerbaren"),
        ("fr", "Il porte le sac que nous portons.", "porter || @porte", None),
        ("en", "They care for a car, and are caring.", "car", None),
        ("fr", "Nous portons le sac au port.", "porter", None),
    ],
)
def test_the_summary_names_forms_that_the_dictionary_has_given_to_another_word(language, text, query, left_out):
    summary = apply("corpus:count_hits", corpus(text, language=language), query=query)["summary"]
    assert f"without {left_out}, which may" in summary if left_out else "without" not in summary


def test_a_contraction_that_was_not_split_once_does_not_stand_for_its_preposition(tmp_path):
    words = "1-2 della _", "1 di di", "2 la il", "3 della di", "4 di di"
    (tmp_path / "a.conllu").write_text("".join(word.replace(" ", "\t") + "\t_" * 7 + "\n" for word in words))
    rows = call("corpus:read_corpus", path=tmp_path, language="Italian")
    assert call("corpus:linguistic_query", rows, query="della").values("match") == ["della", "della"]


def test_word_profiles_refuses_a_whole_corpus_that_the_lines_are_not_from():
    lines = call("corpus:linguistic_query", corpus("The old river bank was steep and muddy."), query="bank")
    with pytest.raises(UserError, match="not from the corpus"):
        call("corpus:word_profiles", lines, None, corpus("Die Bank am Fluss war alt.", language="de"))


def test_word_profiles_refuses_other_documents_in_the_same_words():
    text = "The old river bank was steep and muddy."
    lines = call("corpus:linguistic_query", corpus(text, document=["a"]), query="bank")
    assert call("corpus:word_profiles", lines, None, corpus(text, text, document=["a", "b"]), min_frequency=1)
    with pytest.raises(UserError, match="not from the corpus"):
        call("corpus:word_profiles", lines, None, corpus(text, document=["b"]))


def test_a_word_of_its_own_says_so_and_only_in_its_language():
    french = corpus("Il fait ce que nous faisons.", language="fr")
    assert "fait is not taken for a form of faire" in apply("corpus:count_hits", french, query="fait")["summary"]
    mixed = table(text=["They led and lead.", "God dag."], language=["en", "sv"])
    assert call("corpus:linguistic_query", mixed, query="led").values("match") == ["led", "lead"]


def test_lines_without_their_lemmas_are_measured_against_a_corpus_without_its_own(tmp_path):
    tokens = "the\tD\tart\ndogs\tN\tdog\nsaw\tV\tsee\nthe\tD\tart\n{}\tN\t{}\n"
    sentences = "".join(f"<s>\n{tokens.format(word, word)}</s>\n" for word in ["cat"] + ["hen"] * 9)
    (tmp_path / "a.vrt").write_text(f'<text id="a">\n{sentences}</text>\n', "utf-8")
    whole = call("corpus:read_corpus", path=tmp_path / "a.vrt")
    lines = call("corpus:linguistic_query", corpus("the dogs saw the cat"), query="cat").without(["id", "document"])
    found = call("corpus:word_profiles", lines, None, whole, min_frequency=2)
    assert (found.values("related word"), found.values("frequency of related word")) == (["the"], [20])
