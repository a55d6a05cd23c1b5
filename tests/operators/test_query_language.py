"""The DDC language, against a plain scan of small annotated corpora."""

import re
from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import apply, call, chain, corpus, shared, table, write_table

from workbench.data.tokens import Labels
from workbench.engine.cache import Cache
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.linguistics.corpus.index import index as indexing
from workbench.linguistics.language.analysis import lemmatizer, with_fitting_tag

QUERY = "corpus:linguistic_query"
TOKENS = [("ab", "x", "N"), ("Ab", "x", "N"), ("abc", "x", "V"), ("abc", "y", "N"), ("bc", "y", "V"), ("c", "z", "A")]
corpora = st.lists(
    st.lists(st.lists(st.sampled_from(TOKENS), min_size=1, max_size=7), min_size=1, max_size=4), min_size=1, max_size=3
)


def is_meant(word, token, everything):
    """By its form, or by its own lemma if that is the one that the word has most often."""
    lemmas = Counter(lemma for form, lemma, _ in everything if form == word)
    usual = {lemma for lemma, times in lemmas.items() if times == max(lemmas.values())}
    return token[0] in (word, word.capitalize(), word.upper()) or token[1] in usual


# Each condition is its text, and a function of (sentence, place, all tokens of the corpus).
SIMPLE = {
    "ab": lambda s, i, c: is_meant("ab", s[i], c),
    "bc": lambda s, i, c: is_meant("bc", s[i], c),
    "@ab": lambda s, i, c: s[i][0] == "ab",
    "@{c, bc}": lambda s, i, c: s[i][0] in ("c", "bc"),
    "{c abc}": lambda s, i, c: is_meant("c", s[i], c) or is_meant("abc", s[i], c),
    "ab*": lambda s, i, c: s[i][0].startswith("ab"),
    "*c": lambda s, i, c: s[i][0].endswith("c"),
    "*b*": lambda s, i, c: "b" in s[i][0],
    "*": lambda s, i, c: True,
    "/^a/i": lambda s, i, c: s[i][0][0] in "aA",
    "/b./g": lambda s, i, c: s[i][0] == "bc",
    "!/a/": lambda s, i, c: "a" not in s[i][0],
    "$l=y": lambda s, i, c: s[i][1] == "y",
    "$l=/[xz]/": lambda s, i, c: s[i][1] in "xz",
    "$p=N": lambda s, i, c: s[i][2] == "N",
    "$p={V,A}": lambda s, i, c: s[i][2] != "N",
    "$.=0": lambda s, i, c: i == 0,
    "$.=-2": lambda s, i, c: i == len(s) - 2,
}
JOINTS = {"with": lambda a, b: a and b, "without": lambda a, b: a and not b, "withor": lambda a, b: a or b}


def on_token(one, joint, other):
    return f"{one[0]} {joint} {other[0]}", lambda *at: JOINTS[joint](one[1](*at), other[1](*at))


simple = st.sampled_from(list(SIMPLE.items()))
tokens = simple | st.builds(on_token, simple, st.sampled_from(list(JOINTS)), simple)
GAPS = {"": (0, 0), "#1": (0, 1), "#<3": (0, 3), "#=1": (1, 1), "#>2": (2, 99)}


def scan(parts, gaps, sentence, everything):
    """From each first token, the shortest match, by trying all choices of places."""
    found = {}
    for places in product(*([i for i in range(len(sentence)) if test(sentence, i, everything)] for _, test in parts)):
        if all(low <= b - a - 1 <= high for a, b, (low, high) in zip(places, places[1:], gaps, strict=False)):
            found[places[0]] = min(places[-1], found.get(places[0], 99))
    return set(found.items())


# From here on a condition is its text, and a function of (sentence, all tokens) that gives (holds, hits).
def showing(find):
    return lambda *at: (bool(find(*at)), find(*at))


def phrase(parts, gaps):
    text = parts[0][0] + "".join(f" {gap} {part[0]}" for gap, part in zip(gaps, parts[1:], strict=False))
    return f'"{text}"' if len(parts) > 1 else text, showing(lambda *at: scan(parts, [GAPS[g] for g in gaps], *at))


def near(a, b, n):
    return f"near({a[0]}, {b[0]}, {n})", showing(lambda *at: scan([a, b], [(0, n)], *at) | scan([b, a], [(0, n)], *at))


def near_three(parts, n):
    """DDC bounds the distance of every pair. From each first token, each order gives its shortest match."""

    def find(sentence, everything):
        found = {}
        fitting = ([i for i in range(len(sentence)) if test(sentence, i, everything)] for _, test in parts)
        for places in product(*fitting):
            if all(0 < abs(a - b) <= n + 1 for a, b in combinations(places, 2)):
                key = min(places), tuple(sorted(range(3), key=places.__getitem__))
                found[key] = min(max(places), found.get(key, 99))
        return {(first, last) for (first, _), last in found.items()}

    return f"near({', '.join(text for text, _ in parts)}, {n})", showing(find)


def combined(one, joint, other):
    def evaluate(*at):
        (first, own), (second, more) = one[1](*at), other[1](*at)
        if joint == "||":
            return first or second, own | more
        holds = first and second != (joint == "&& !")
        return holds, own if holds else set()

    return f"{one[0]} {joint} ({other[0]})", evaluate


spans = st.builds(phrase, st.lists(tokens, min_size=1, max_size=3), st.lists(st.sampled_from(list(GAPS)), min_size=2))
spans |= st.builds(near, tokens, tokens, st.integers(0, 2))
spans |= st.builds(near_three, st.lists(tokens, min_size=3, max_size=3), st.integers(0, 3))
conditions = st.recursive(
    spans, lambda inner: st.builds(combined, inner, st.sampled_from(["&&", "", "||", "&& !"]), inner), max_leaves=4
)


@settings(max_examples=600)
@given(corpora, conditions, st.booleans())
def test_results_equal_a_scan(tmp_path_factory, documents, condition, joined):
    path, expected, everything = (
        tmp_path_factory.getbasetemp() / "c.vrt",
        [],
        [t for d in documents for s in d for t in s],
    )
    with path.open("w") as file:
        for number, document in enumerate(documents):
            print(f'<text id="d{number}" lang="la">\n<p>', file=file)
            place = 0
            for sentence in document:
                print("<s>", *(f"{form}\t{tag}\t{lemma}" for form, lemma, tag in sentence), "</s>", sep="\n", file=file)
                starts = [place + sum(len(token[0]) + 1 for token in sentence[:n]) for n in range(len(sentence) + 1)]
                hits = sorted(condition[1](sentence, everything)[1])
                expected += [(f"d{number}", starts[a], starts[b + 1] - 1) for a, b in hits[: 1 if joined else None]]
                place = starts[-1]
            print("</p>\n</text>", file=file)
    rows = call("corpus:read_corpus", path=path, vertical_columns="word pos lemma", language="Gujarati")
    found = call(QUERY, rows, query=condition[0] + " #join" * joined).table.to_pylist()
    assert [(r["document"][-2:], r["offset"] + r["start"], r["offset"] + r["end"]) for r in found] == expected


GERMAN = corpus(
    "Die Platte liegt hier. Platten aus Kupfer glänzen. Die alten Platten brechen, z.B. die Öl-Platte.",
    "Er will essen. Das gute Essen ist kalt.",
    language="de",
    date=["1850-06-01", "1950"],
    author=["Busch, Wilhelm", "Mann"],
)


def found(text, rows=GERMAN, **settings):
    return call(QUERY, rows, query=text, **settings).values("match")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Platten", ["Platte", "Platten", "Platten", "Platte"]),
        ("$l=liegen", ["liegt"]),
        ("lagen", ["liegt"]),
        ("Öl-Platten", ["Öl-Platte"]),
        ("'z.B.'", ["z.B."]),
        ("Öl-*", ["Öl-Platte"]),
        ("*-Platte", ["Öl-Platte"]),
        ("/^ol$/di", ["Öl"]),
        ('"brechen ,"', ["brechen,"]),
        ('"$p=ADJA Platte"', ["alten Platten"]),
        ("essen with $p=NN", ["Essen"]),
        ("essen WITH $p=VV*", ["essen"]),
        ("@Platten && !$p=ADJA", ["Platten"]),
        ("!Kupfer && @Platten", ["Platten"]),
        ("hier && Kupfer #within file", ["hier"]),
        ("hier && Kupfer", []),
        ("kalt || hier && Platte", ["hier"]),
        ("near(Kupfer, Platte, glänzen, 2)", ["Platten aus Kupfer glänzen"]),
        ("near(Kupfer, Platte, glänzen, 1)", []),
        ('near(Kupfer, "Platte aus", glänzen, 1)', ["Platten aus Kupfer glänzen"]),
        ('near("aus Kupfer", Platte, glänzen, 1)', []),
        ("$.=0 #has[author, /Busch/] #join", ["Die", "Platten", "Die"]),
        ("$.=0 !#has[Author, Busch*]", ["Er", "Das"]),
        ("@Er #has[author, Busch, Wilhelm]", []),
        ("@{Er,hier} #date[1850]", ["hier"]),
        ("@{Er,hier} #asc_date[1850-07, 1950]", ["Er"]),
        ("@{Er,hier} #asc_date[, 1850]", ["hier"]),
        ("@{Er,hier} #desc_date[1850-01-01,]", ["Er", "hier"]),
    ],
)
def test_on_plain_german(text, expected):
    assert found(text) == expected


def test_a_language_without_a_tagger_says_so():
    with pytest.raises(UserError, match="no tagger for French"):
        found("$p=NN", corpus("La banque est là.", language="fr"))


def test_the_summary_has_total_and_rate_for_the_texts_searched():
    rows = corpus("a b, c a.", "a a a a b c d e", date=["1800", "1900"])
    assert "sampled from 6; 500,000.00 per million words" in apply(QUERY, rows, query="@a", sample_size=2)["summary"]
    assert "250,000.00 per million" in apply(QUERY, rows, query="@b #date[1800]")["summary"]


def test_random_orders_by_its_seed_and_agrees_with_a_sample():
    rows = corpus(" ".join(f"w{number}" for number in range(50)))
    order = found("w* #random[7]", rows)
    assert order != found("w* #random[8]", rows) != sorted(order, key=lambda word: int(word[1:]))
    assert set(found("w*", rows, sample_size=5, local_random_seed=7)) == set(order[:5])


def test_encapsulation_lemmas_and_tags():
    options = {"encapsulation": "&&", "extract_lemmas": True, "extract_tags": True}
    (line,) = call(QUERY, GERMAN, query="hier #cntxt 0", **options).table.to_pylist()
    assert line["marked text"] == "Die Platte liegt &&hier&&."
    assert (line["lemmas"], line["tags"]) == ("der Platte liegen hier .", "ART NN VVFIN ADV $.")


@pytest.mark.parametrize(
    ("text", "pointer"),
    [
        ("Haus &&", "Haus &&▸"),
        ("(a || b", "(a || b▸"),
        ("a )", "a ▸)"),
        ("$x=a", "▸$x"),
        ("Ha*us", "Ha*▸us"),
        ("{a, b", "b▸"),
        ("near(a, b)", "b▸)"),
        ("a #left", "a ▸#left"),
        ("a #date[May]", "[▸May"),
        ("a #date[1900,1950]", "1900▸,"),
        ("(" * 99 + "a", "deep"),
        ("Haus OR Hof", "Write &&"),
        ("a #asc_date[1950,1900]", "earlier date"),
        ("!a", "must not occur"),
        ("a || !b", "must not occur"),
    ],
)
def test_a_syntax_error_is_pointed_at(text, pointer):
    with pytest.raises(UserError, match=re.escape(pointer)):
        found(text)


@given(st.text("ab \"'()[]{}&|!#=*/@$,.<>1\\wlp", max_size=14))
@settings(max_examples=1500)
def test_any_text_gives_hits_or_a_message(text):
    try:
        hits = found(text)
    except UserError as error:
        hits = [str(error)]
    assert all(hits)


def test_runaway_expressions_and_phrases_are_refused():
    assert not found(r"/^(\w|aa)+\d/", corpus("a" * 80 + "b"))  # Arrow's expressions never go back.
    with pytest.raises(UserError, match="too long"):
        found(r"/^(\w|aa)+(?=\d)/", corpus("a" * 80 + "b"))
    with pytest.raises(UserError, match="too many ways"):
        found('"* #999 *"', table(text=["a b " * 50_000], language=["en"]))


def test_the_index_is_built_once_for_all_queries(tmp_path, monkeypatch):
    built, real = [], indexing._build
    monkeypatch.setattr(indexing, "_build", lambda *arguments: built.append(1) or real(*arguments))
    write_table(corpus("The banks of the river are steep."), tmp_path / "a.csv")
    for word in ("bank", "river"):
        process = chain(("read_csv", {"csv_file": tmp_path / "a.csv"}), (QUERY, {"query": word}))
        assert len(Run(process, Cache(tmp_path / "cache")).execute()["result 1"].value) == 1
    assert built == [1]


def test_a_hit_keeps_its_page_spelling_and_tokens():
    book = shared("corpora/tei/dta/achenwall_staatswissenschaft_1749.TEI-P5.xml")
    streamed = call("corpus:tei_query", file=book, query="Wissenschaft", whole_words=True)
    for unit in ("document", "sentence"):
        indexed = call(QUERY, call("corpus:read_corpus", path=book, unit=unit), query="@Wissenschaft")
        for name in ("id", "page", "original"):
            assert indexed.values(name) == streamed.values(name)
    assert "Wiſſenſchaft" in streamed.values("original")
    lines = call(QUERY, call("corpus:read_corpus", path=shared("corpora/tei/eltec/level2")), query="$l=Haus")
    for row, text in enumerate(lines.values("text")):
        assert all(text[start:end] == word for start, end, word in lines.tokens.spans_of(row))
        assert "Haus" in lines.tokens.lemmas.at(lines.tokens.span(row))


@pytest.mark.parametrize("word", ["Lehrer:innen", "1,000", "kon\uf1a5ngr"])
def test_a_word_with_a_mark_within_needs_no_quotes(word):
    rows = corpus("Etwa 1,000 Lehrer:innen und 1 Lehrer kon\uf1a5ngr kamen.", language="de")
    assert call("corpus:linguistic_query", rows, query=word).values("match") == [word]


def test_the_cases_of_a_russian_name_are_found_or_named():
    rows = corpus("Аллах и Аллаха и Аллаху. Моисей и Моисея и Моисею.", language="ru")
    for typed in ("Аллах", "аллах"):
        assert call("corpus:linguistic_query", rows, query=typed).values("match") == ["Аллах", "Аллаха", "Аллаху"]
    summary = apply("corpus:linguistic_query", rows, query="Моисей")["summary"]
    assert "without Моисе" in summary
    assert {"Моисея", "Моисею"} <= set(summary.replace(",", "").split())


@pytest.mark.parametrize(
    ("language", "typed", "forms"),
    [
        ("ru", "ребёнок", "ребенок ребёнка ребенка"),
        ("ru", "черный", "чёрного черного"),
        ("fr", "église", "Eglises église Église"),
        ("fr", "Égypte", "Egypte"),
        ("es", "dar", "dió dio"),
        ("ar", "إسرائيل", "اسرائيل"),
    ],
)
def test_a_word_is_found_as_print_spells_it(language, typed, forms):
    assert (
        call("corpus:linguistic_query", corpus(forms, language=language), query=typed).values("match") == forms.split()
    )


@pytest.mark.parametrize(
    ("language", "text", "typed", "said"),
    [("ar", "رب ربهم", "رب", "without ربهم"), ("it", "Lo stato era forte", "stato", "taken for a form of essere")],
)
def test_the_summary_names_what_the_dictionary_has_made_of_a_word(language, text, typed, said):
    assert said in apply("corpus:linguistic_query", corpus(text, language=language), query=typed)["summary"]


def test_one_stray_tag_does_not_hide_the_universal_ones():
    tags, universal = Labels.of(["Verb"] + ["VB"] * 19 + ["NN"]), Labels.of(["VERB"] * 20 + ["NOUN"])
    assert with_fitting_tag(tags, universal, ["VERB"]).sum() == 20


def test_a_latin_row_makes_no_german_noun_a_verb():
    rows = table(text=["Wir leben das Leben des Lebens.", "Vita brevis est."], language=["de", "la"])
    assert call("corpus:linguistic_query", rows, query="leben").values("match") == ["leben"]


def test_a_russian_word_with_yo_keeps_its_own_lemma():
    assert list(map(lemmatizer("ru"), "слёз нём сёл нёбо".split())) == ["слеза", "он", "село", "нёбо"]
