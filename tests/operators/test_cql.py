"""CQL, against a plain scan of small corpora that lie in many shards."""

import random
import re
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import apply, call, corpus, shared, table

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.kernels import hashing
from workbench.linguistics.corpus.concordance import RUNNING_TEXT, sampling_key
from workbench.linguistics.corpus.rows import LANGUAGE
from workbench.linguistics.corpus.search import ddc, ddc_search, matching, names, sampling, surroundings
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.store import building
from workbench.process.operator import StandaloneContext

QUERY = "corpus:linguistic_query"
KINDS = [("ab", "N", "x"), ("Ab", "N", "x"), ("abc", "V", "x"), ("abc", "N", "y"), ("bé", "V", "y"), ("c", "A", "z")]
LAYERS = {"word": 0, "pos": 1, "lemma": 2}


class Sample:
    """Each token is a word, a tag, a lemma, and the numbers of its sentence and its text."""

    def __init__(self, folder, seed, texts, files):
        draw, self.tokens, sentence = random.Random(seed), [], 0
        for text in range(texts):
            lines = [f'<text id="t{text}" year="{1900 + text % 3}">']
            for _ in range(draw.randint(1, 3)):
                own, sentence = draw.choices(KINDS, k=draw.randint(1, 5)), sentence + 1
                lines += ["<s>", *map("\t".join, own), "</s>"]
                self.tokens += [(*kind, sentence, text) for kind in own]
            with (folder / f"{text * files // texts:02}.vrt").open("a", encoding="utf-8") as file:
                file.write("\n".join([*lines, "</text>\n"]))
        self.corpus = call("corpus:read_corpus", path=folder, vertical_columns="word pos lemma", language="German")


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_CORPORA", str(tmp_path_factory.mktemp("corpora")))
        patch.setattr(building, "GROUP_SIZES", (1, 1))
        made = [Sample(tmp_path_factory.mktemp("vertical"), *own) for own in ((1, 12, 1), (2, 14, 14), (3, 40, 5))]
    assert [len(one.corpus.stored.opened.index.parts) for one in made] == [1, 14, 5]
    return made


def spans(rows, query):
    search = Search(rows, parse_query(query), StandaloneContext())
    found = search.map(
        lambda part, hits: zip(hits.firsts + part.first_token, hits.lasts + part.first_token, strict=True)
    )
    return [(int(first), int(last)) for own in found for first, last in own]


def term(layer, pattern, sign, flags):
    def holds(token):
        value, wanted = (text.replace("é", "e") if "d" in flags else text for text in (token[LAYERS[layer]], pattern))
        return bool(re.fullmatch(wanted, value, re.I if "c" in flags else 0)) == (sign == "=")

    return f'{layer}{sign}"{pattern}"{flags}', holds


terms = st.builds(
    lambda pair, sign, flags: term(*pair, sign, flags),
    st.sampled_from(
        [
            *product(["word"], ["ab", "ab.*", ".*c", "be", "bé|c", "(ab|c)", "a?b.", r"\w\w", ".*b.*"]),
            *product(["pos"], ["N", "V", "N|A"]),
            *product(["lemma"], ["x", "[yz]"]),
        ]
    ),
    st.sampled_from(["=", "=", "!="]),
    st.sampled_from(["", "", "%c", "%d", "%cd"]),
)
conditions = st.recursive(
    terms,
    lambda inner: st.one_of(
        inner.map(lambda one: (f"!({one[0]})", lambda token: not one[1](token))),
        st.tuples(inner, inner).map(
            lambda two: (f"({two[0][0]} & {two[1][0]})", lambda t: two[0][1](t) and two[1][1](t))
        ),
        st.tuples(inner, inner).map(
            lambda two: (f"({two[0][0]} | {two[1][0]})", lambda t: two[0][1](t) or two[1][1](t))
        ),
    ),
    max_leaves=2,
)


# An element is its text, and a function from the tokens and a position to the positions after its matches.
def token(condition):
    def ends(tokens, at):
        fits = at < len(tokens) and condition[1](tokens[at])
        return {at + 1} if fits and (not isinstance(tokens, Begun) or tokens.admits(at, ends)) else set()

    return f"[{condition[0]}]", ends


class Begun(list):
    """Tokens whose `first` only one token of the query may take. It notes those that would."""

    def __init__(self, tokens, first, taker=None):
        super().__init__(tokens)
        self.first, self.taker, self.takers = first, taker, set()

    def admits(self, at, taker):
        if at == self.first:
            self.takers.add(taker)
        return at != self.first or taker is self.taker


def run(parts):
    def ends(tokens, at):
        reached = {at}
        for _, own in parts:
            reached = {end for start in reached for end in own(tokens, start)}
        return reached

    return "".join(text for text, _ in parts), ends


def alternatives(parts):
    return f"({'|'.join(text for text, _ in parts)})", lambda tokens, at: set().union(
        *(one[1](tokens, at) for one in parts)
    )


def repeat(part, counts):
    written, fewest, most = counts

    def ends(tokens, at):
        found, reached = set(), {at}
        for count in range(most + 1):
            found |= reached if count >= fewest else set()
            reached = {end for start in reached for end in part[1](tokens, start)} - (
                found if count >= fewest else set()
            )
            if not reached:
                break
        return found

    return f"({part[0]}){written}", ends


COUNTS = [("?", 0, 1), ("*", 0, 999), ("+", 1, 999), ("{2}", 2, 2), ("{0,3}", 0, 3), ("{2,}", 2, 999), ("{1,2}", 1, 2)]
elements = st.recursive(
    st.one_of(conditions, st.just(("", lambda token: True))).map(token),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=3).map(run),
        st.lists(inner, min_size=2, max_size=2).map(alternatives),
        st.builds(repeat, inner, st.sampled_from(COUNTS)),
    ),
    max_leaves=4,
)
OPENS = "<s>", lambda tokens, at: {at} if at < len(tokens) and (not at or tokens[at - 1][3] != tokens[at][3]) else set()
CLOSES = (
    "</text>",
    lambda tokens, at: {at} if at and (at == len(tokens) or tokens[at - 1][4] != tokens[at][4]) else set(),
)
NEXT_TEXT = "<text>", lambda tokens, at: CLOSES[1](tokens, at) - {len(tokens)}
BEFORE_NOUN = '[:pos="N":]', lambda tokens, at: {at} if at < len(tokens) and tokens[at][1] == "N" else set()
WITHIN = {
    "": lambda tokens: True,
    " within s": lambda tokens: tokens[0][3] == tokens[-1][3],
    ' within <text year="190[01]"/>': lambda tokens: tokens[0][4] == tokens[-1][4] and tokens[0][4] % 3 < 2,
    " within 3": lambda tokens: len(tokens) <= 4,
}


def scanned(tokens, element, allows, strategy):
    """The traditional strategy searches anew for each token of the query with which a match may begin."""
    found = set()
    for first in range(len(tokens)):
        searches = [tokens]
        if strategy == "traditional" and not element[0].startswith("<"):
            element[1](noting := Begun(tokens, first), first)
            searches = [Begun(tokens, first, taker) for taker in noting.takers]
        for own in searches:
            if lasts := [end - 1 for end in element[1](own, first) if allows(tokens[first:end])]:
                found.add((first, max(lasts) if strategy == "longest" else min(lasts)))
    outdoes = {
        "standard": lambda one, other: other[1] == one[1] and other[0] < one[0],
        "shortest": lambda one, other: one[0] <= other[0] and other[1] <= one[1],
        "longest": lambda one, other: other[0] <= one[0] and one[1] <= other[1],
        "traditional": lambda one, other: False,
    }[strategy]
    return [one for one in sorted(found) if not any(outdoes(one, other) for other in found if other != one)]


@settings(max_examples=400)
@given(
    elements,
    st.sampled_from([([], []), ([], []), ([OPENS], []), ([], [CLOSES])]),
    st.sampled_from(list(WITHIN)),
    st.sampled_from(["standard", "standard", "shortest", "longest", "traditional"]),
    st.sampled_from([0, 1, 2]),
    st.booleans(),
    st.booleans(),
)
def test_hits_are_those_of_a_scan(samples, element, tags, within, strategy, number, is_subcorpus, is_large):
    sample, is_empty = samples[number], 0 in element[1]([], 0)
    element = run([*tags[0], element, *tags[1]])
    query, rows = f"(?{strategy}){element[0]}{within}", sample.corpus
    if is_empty:
        with pytest.raises(UserError, match="no token at all"):
            parse_query(query)
        return
    if is_subcorpus:
        rows = rows.take([row for row in range(len(rows)) if row % 4])

    def allows(tokens):
        return WITHIN[within](tokens) and not (is_subcorpus and any(one[4] % 4 == 0 for one in tokens))

    with pytest.MonkeyPatch.context() as patch:
        if is_large:  # Expressions are then tried only around a rarer token.
            patch.setattr(names, "_FEW_NAMES", 0)
            patch.setattr(surroundings, "_TOKENS_FOR_A_WORD", 10**9)
        assert spans(rows, query) == scanned(sample.tokens, element, allows, strategy), query


@pytest.mark.parametrize("number", [0, 1, 2])
@pytest.mark.parametrize("gap", [[], [repeat(token(("", bool)), COUNTS[0])]], ids=["fixed", "varying"])
@pytest.mark.parametrize(
    ("ending", "within"),
    [
        ([NEXT_TEXT], ""),
        ([CLOSES, NEXT_TEXT], ""),
        ([OPENS], " within text"),
        ([OPENS, BEFORE_NOUN], ""),
        ([BEFORE_NOUN, NEXT_TEXT], ""),
        ([BEFORE_NOUN], " within text"),
    ],
)
def test_a_pattern_may_end_with_what_follows_it(samples, number, gap, ending, within):
    tokens, (written, ends) = samples[number].tokens, run([token(term("pos", "N|V", "=", "")), *gap, *ending])

    def fitting(tokens, at):
        """A tag that opens must lie within, but a token that is only looked at need not."""
        return {end for end in ends(tokens, at) if not within or tokens[end - (ending != [OPENS])][4] == tokens[at][4]}

    assert spans(samples[number].corpus, written + within) == scanned(tokens, ("", fitting), bool, "standard") != []


@pytest.mark.parametrize("number", [0, 1, 2])
def test_hits_across_texts_lie_within_or_contain_others_as_any_do(samples, number):
    rows = samples[number].corpus
    for one, other in product(['[] [pos="N"] []', '[pos="V"] []? [pos="N"]'], ["<s/>", '[pos="N"] []{3}', '"c" []']):
        hits, others = spans(rows, one), spans(rows, other)
        inside = [hit for hit in hits if any(first <= hit[0] and hit[1] <= last for first, last in others)]
        around = [hit for hit in hits if any(hit[0] <= first and last <= hit[1] for first, last in others)]
        assert spans(rows, f"{one} !within {other}") == [hit for hit in hits if hit not in inside]
        assert spans(rows, f"{one} containing {other}") == around


def lemmas(tokens):
    return [one[2] for one in tokens]


@pytest.mark.parametrize("number", [0, 1, 2])
@pytest.mark.parametrize(
    ("query", "holds"),
    [
        ("a:[] []{0,3} b:[] :: a.word = b.word", lambda own: own[0][0] == own[-1][0] and 1 < len(own) < 6),
        ("1:[] 2:[] & 1.lemma != 2.lemma", lambda own: len(own) == 2 and own[0][2] != own[1][2]),
        ('a:[pos="N"] []* [lemma=a.lemma & word!=a.word] within s', lambda own: (
            own[0][1] == "N" and own[0][2:4] == own[-1][2:4] and own[0][0] != own[-1][0])),
        ("a:[] []+ b:[] :: distabs(a, b) > 3 & a.pos = b.pos", lambda own: len(own) > 4 and own[0][1] == own[-1][1]),
        ('[pos="A"] []* [pos="V"] within 2 s', lambda own: (
            (own[0][1], own[-1][1]) == ("A", "V") and own[-1][3] - own[0][3] < 2)),
        ('[] [] :: match.text_year = "1901"', lambda own: len(own) == 2 and own[0][4] % 3 == 1),
        ("[] [] :: match.text_id != matchend.text_id", lambda own: len(own) == 2 and own[0][4] != own[1][4]),
        ('[pos="N"] [int(text_year) >= 1901]', lambda own: len(own) == 2 and own[0][1] == "N" and own[1][4] % 3 > 0),
        ('"c" [text_year="1901" & pos!="A"]+ "c"', lambda own: (
            len(own) > 2 and own[0][0] == own[-1][0] == "c" and all(x[4] % 3 == 1 and x[1] != "A" for x in own[1:-1]))),
        ('a:[] [word!=a.word]{2,} [lemma=a.lemma]', lambda own: (
            len(own) > 3 and own[0][2] == own[-1][2] and all(one[0] != own[0][0] for one in own[1:-1]))),
        ('(a:[] [lemma=a.lemma])+ "c"', lambda own: (
            len(own) % 2 and len(own) > 1 and own[-1][0] == "c" and lemmas(own[:-1:2]) == lemmas(own[1::2]))),
        ("a:[] a:[lemma=a.lemma]", lambda own: len(own) == 2 and own[0][2] == own[1][2]),
        *((f'a:[pos="A"] {rounds} [pos="A"]', lambda own: (
            len(own) > 2 and own[0][1] == own[-1][1] == "A" and all(x != y for x, y in pairwise(lemmas(own[:-1])))))
          for rounds in ("(a:[lemma!=a.lemma])+", "([:lemma!=a.lemma:] a:[])+")),
        ("(a:[] [lemma=a.lemma]){2}", lambda own: len(own) == 4 and lemmas(own[::2]) == lemmas(own[1::2])),
    ],
)  # fmt: skip
def test_constraints_hold_as_in_a_scan(samples, number, query, holds):
    tokens = samples[number].tokens
    anything = "", lambda tokens, at: range(at + 1, len(tokens) + 1)
    expected = scanned(tokens, anything, holds, "standard")
    assert spans(samples[number].corpus, query) == expected != []


@pytest.mark.parametrize(
    ("query", "holds"),
    [
        ("<s/>", lambda own: True),
        ('<s/> containing [word="c"]', lambda own: "c" in [one[0] for one in own]),
        ('<s/> !containing [pos="V"] [pos="N"]', lambda own: "VN" not in "".join(one[1] for one in own)),
        ('<s> []* [word="c"] []* </s>', lambda own: "c" in [one[0] for one in own]),
        ("<s> []{2,3} </s>", lambda own: len(own) in (2, 3)),
        ('(<s/> containing "c") within <text year="1900"/>', lambda own: (
            "c" in [one[0] for one in own] and not own[0][4] % 3)),
        ('<s/> not within <text year<"1902"/>', lambda own: own[0][4] % 3 == 2),
    ],
)  # fmt: skip
def test_whole_sentences(samples, query, holds):
    for sample in samples:
        places = [[n for n, one in enumerate(sample.tokens) if one[3] == s] for s in range(1, sample.tokens[-1][3] + 1)]
        expected = [(own[0], own[-1]) for own in places if holds([sample.tokens[n] for n in own])]
        assert spans(sample.corpus, query) == expected


@pytest.mark.parametrize("inner", ["[]*", "[]? []*", '[]* [:word=".*":] []*'])
def test_a_closing_tag_does_not_take_the_end_of_the_region_before(samples, inner):
    for sample in samples:
        sentences = spans(sample.corpus, "<s/>")
        assert spans(sample.corpus, f"[] <s> {inner} </s>") == [(first - 1, last) for first, last in sentences[1:]]
        assert spans(sample.corpus, "[] <s> </s>") == []
        pairs = [(one[0], other[1]) for one, other in pairwise(sentences)]
        assert spans(sample.corpus, "<s> []* </s> <s> []* </s>") == pairs


def vertical(tmp_path, text):
    """Of tags, and of words that may have a feature after a slash."""
    pieces = re.findall(r"<[^>]*>|\S+", text)
    lines = [one if "<" in one else "{0}\tX\t{0}\t{1}".format(*one.split("/"), "_") for one in pieces]
    (path := tmp_path / "a.vrt").write_text("\n".join(["<text>", *lines, "</text>"]), "utf-8")
    return call("corpus:read_corpus", path=path, vertical_columns="word pos lemma own", language="English")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("<s> <q> []+ </s> []+ </q>", ["abc"]),
        ("<s> <q> []{3} </s> [] </q>", []),
        ("<s> []+ </s> <s> []{3}", ["cdefg"]),
        ("<s> [] ([] </s> | []{2} </s>)", ["ab", "cd", "efg"]),
        ("<s> []{3} ([] </s> | </s>)", ["efg"]),
        ("<s> []+ <s> []+ </s>", []),
        ("<s> [] [] [:word='c':] </s>", []),
        ("[] </s> <s> []{3}", ["bcde", "defg"]),
        ('<np_k="x"> []{2} </np_k>', []),
        ('<np_k="x"> []{2} </np>', ["ef"]),
        ('<np k="x"> []{2} </np>', []),
        ('<np_k="x"> ([] </np_k> <np_k="y">)? [word="f"] </np_k>', ["ef"]),
        ("<q> [::] </q> a:[] :: a.word = 'a'", []),
    ],
)
def test_an_opening_tag_that_is_closed_anywhere_keeps_a_match_in_its_region(tmp_path, query, expected):
    text = '<s> <q> a b </s> <s> c </q> d </s> <s> <np k="x"> e </np> <np k="y"> f </np> g </s>'
    assert ["abcdefg"[first : last + 1] for first, last in spans(vertical(tmp_path, text), query)] == expected


@pytest.mark.parametrize("repetition", ["", "{1,2}", "+"])
def test_a_repeated_lookahead_may_look_past_its_structure(tmp_path, repetition):
    rows = vertical(tmp_path, "<s> a b </s> <s> c </s>")
    assert spans(rows, f'"a" ([] [:lbound(s):]){repetition} within s') == [(0, 1)]


def test_a_match_stays_in_all_the_regions_that_are_open(tmp_path):
    rows = vertical(tmp_path, "<s> <q> a </s> <s> b </s> <s> c </q> </s>")
    assert spans(rows, "<s> <q> [] </s> []+ </q>") == [(0, 2)]
    assert spans(rows, "<s> <q> []+ </q> </s>") == spans(rows, "<s> <q> [] [] </s> [] </q>") == []


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('[word="PP$"]', [1]),
        ('[word="$"]', [2]),
        ('[word="^"]', [3]),
        ('[word="^P.$"]', [0]),
        ('[word="pp$"%c]', [0, 4]),
        (r'[word="\p{Lu}+"%c]', [0]),
        (r'[word="(?i)\P{Lu}p"]', [4]),
        (r'[lc="\p{Ll}+"]', [0, 4]),
        ('[word="PP{e<=1}"]', []),
        ('[word="P{2}"]', [0]),
        ('[own contains "A.*2"]', [2]),
        ('[own contains "B=2"]', [0, 1]),
        (r'[own contains "A=1\|B=2"]', [0, 1]),
        ('[own contains ".*"]', [0, 1, 2, 5, 6]),
        ('[own matches "A.*"]', [2]),
        ('[own not matches "[AB]=."]', [3, 4, 5, 6]),
        ("[int(own) = 2]", [5]),
        ("[int(own) < 0]", []),
        ("[int(own) <= 2]", [5, 6]),
        ("[own > 2]", [5]),
    ],
)
def test_values_are_read_as_in_cqp(tmp_path, query, expected):
    rows = vertical(tmp_path, "<s> PP/|A=1|B=2| PP$/A=1|B=2 $/A=2 ^/| pp/_ 1/2.5 2/-0.5 </s>")
    assert [first for first, _ in spans(rows, query)] == expected


@pytest.mark.parametrize(
    "query",
    [
        '"a" []* @"b" []* "c"',
        '"a" []{0,2} @"b" []{0,2} "c"',
        '(?longest) "a" @"b"+ []* "c"',
        '(?traditional) (@"a" | []) "b"',
        'x:"a" []* @"b" []* y:"c" :: x.pos = y.pos',
    ],
)
def test_a_target_that_could_be_several_tokens_is_refused(tmp_path, query):
    with pytest.raises(UserError, match=f"character {query.index('@') + 1}, .*more than one place"):
        spans(vertical(tmp_path, "<s> a b b c </s>"), query)


def test_a_target_is_refused_only_for_the_hits_that_count(tmp_path):
    rows = vertical(tmp_path, "<s> a b/1 b/2 c </s> <s> d b c </s>")
    assert matches('"d" []* @"b" []* "c"', rows, "target") == ["b"]
    assert spans(rows, '"a" [word!="b"]* @"b" []* "c"') == spans(rows, '"a" @"b"+ "c"') == [(0, 3)]
    assert spans(rows, '("a" "b" | @"b"?) "b"? "c" "d"') == [(0, 4)]


def test_phrases_in_ddc_are_the_same_in_compiled_code(samples, monkeypatch):
    queries = ['"@ab #2 $p=V"', '"$p=N $p=N"', "near(@c, @abc, 1)", '"$l=x #>1 $p=A" #within file']
    queries.append("near(@c, @abc, $p=V, 2)")
    expected = [spans(samples[2].corpus, query) for query in queries]
    monkeypatch.setattr(ddc_search, "COMPILED_FROM", 0)
    assert [spans(samples[2].corpus, query) for query in queries] == expected
    assert all(expected)


def test_a_huge_index_is_scanned_for_the_same_hits(samples, monkeypatch):
    queries = ['[word="abc"] [pos="N"]', '[pos="A"] []{0,2} [word="c"] within s']
    monkeypatch.setattr(matching, "_SCANNED_FROM", 1)
    expected = [spans(samples[2].corpus, query) for query in queries]
    monkeypatch.setattr(matching, "ON_DISK_FROM", 0)
    assert [spans(samples[2].corpus, query) for query in queries] == expected
    assert all(expected)


@pytest.mark.parametrize("size", [3, 20])
@pytest.mark.parametrize("is_compiled", [False, True])
def test_a_sample_holds_the_hits_with_the_lowest_hashes_in_any_shards(samples, monkeypatch, is_compiled, size):
    monkeypatch.setattr(sampling, "_AT_ONCE", 1)
    if is_compiled:
        monkeypatch.setattr(sampling, "_COMPILED_FROM", 0)
        monkeypatch.setattr(sampling, "COMPILED_FROM", 0)
    every = call(QUERY, samples[2].corpus, query="[]").values("id")
    found = apply(QUERY, samples[2].corpus, query="[]", sample_size=size, local_random_seed=123, draw="by id")
    lowest = set(sorted(every, key=lambda one: sampling_key(123, one))[:size])
    assert found["example set"].values("id") == [one for one in every if one in lowest]
    assert f"sampled from {len(samples[2].tokens)}" in found["summary"]


def test_a_sample_by_place_is_the_same_in_any_shards_and_grows_with_size_and_corpus(samples, monkeypatch):
    def drawn(rows, size, query="[]"):
        return call(QUERY, rows, query=query, sample_size=size, local_random_seed=5, draw="by place").values("id")

    corpus = samples[2].corpus
    shuffled = drawn(corpus, 0, "[] #random")
    monkeypatch.setattr(sampling, "_AT_ONCE", 1)
    for size in (3, 20):
        assert set(drawn(corpus, size)) == set(shuffled[:size])
    assert drawn(corpus.in_memory(), 20) == drawn(corpus, 20)
    pairs = drawn(corpus, 20, "[][] #random")
    monkeypatch.setattr(sampling, "_COMPILED_FROM", 0)
    assert drawn(corpus, 20, "[][] #random") == pairs
    fewer = corpus.take(range(1, len(corpus)))
    assert drawn(fewer, 20, "[] #random") == [one for one in shuffled if one in set(drawn(fewer, 0))][:20]


def test_every_hit_and_every_pair_of_hits_is_drawn_equally_often():
    """Equal texts with evenly spaced hits, and seeds in a row, are the hardest case for a weak hash."""
    rows = ExampleSet.of({RUNNING_TEXT: ["a " * 8] * 4, LANGUAGE: ["gu"] * 4})
    search = Search(rows, parse_query("@a"), StandaloneContext())
    hits, seeds, size = search.find(part := search.parts[0]), 2000, 8
    drawn = np.zeros((seeds, 32))
    for seed in range(seeds):
        drawn[seed, sampling.Draw(sampling.BY_PLACE, seed).lowest_of(search, part, hits, size)[0]] = 1
    assert (drawn.sum(1) == size).all()
    together = drawn.T @ drawn
    for counts, share in ((together.diagonal(), size / 32), (together[np.triu_indices(32, 1)], size * 7 / (32 * 31))):
        deviations = (counts - seeds * share) / np.sqrt(seeds * share * (1 - share))
        assert np.abs(deviations).max() < 4.5
        assert 0.65 < deviations.std() < 1.35


def matches(query, rows, column="match"):
    return call(QUERY, rows, query=query).values(column)


def test_plain_text_is_tagged_and_no_match_leaves_its_row():
    rows = corpus("Die alten Platten liegen hier", "Hier liegt eine Platte.", language="de", genre=["a", "b"])
    assert matches('[pos="ADJA"] [lemma="Platte"]', rows) == ["alten Platten"]
    assert matches('[word="hier"%c] []', rows) == ["Hier liegt"]
    assert matches('[word="hier|liegen"] [:word="hier"%c:]', rows) == ["liegen"]
    assert matches('[pos="ART"] []? @[pos="NN"]', rows, "target") == ["Platten", "Platte"]
    assert matches('[lemma="liegen"] within <doc genre="b"/>', rows) == ["liegt"]
    assert matches('[lemma="liegen"] #has[genre, a]', rows) == ["liegen"]


def test_the_summary_says_when_hits_run_into_the_next_text(samples):
    assert "within text" in apply(QUERY, samples[0].corpus, query="[] []")["summary"]
    assert "within text" not in apply(QUERY, samples[0].corpus, query="[] [] within text")["summary"]


def test_a_rate_refers_to_the_regions_that_were_searched(samples):
    tokens = [one for one in samples[2].tokens if one[4] % 3 == 1]
    rate = 1e6 * sum(one[0] == "c" for one in tokens) / len(tokens)
    said = apply(QUERY, samples[2].corpus, query='"c" within <text year="1901"/>')["summary"]
    assert f"{rate:,.2f} per million" in said


def test_every_column_and_structure_of_vertical_text_can_be_asked_for(tmp_path):
    (tmp_path / "a.vrt").write_text(
        "<!-- #vrt positional-attributes: word tag lemma sem -->\n<corpus>\n<text id='1'>\n"
        '<u who="A &amp; B">\n<s n="1">\n<np>\nNew\tNP\t<unknown>\tplace\n<np>\nYork\tNP\tYork\tplace\n</np>\n</np>\n'
        'sleeps\tV\tsleep\tact\n</s>\n</u>\n<u who="C">\n<s n="2">\n--\t--\t--\t-\nNo\tUH\tno\t-\n</s>\n</u>\n</text>\n'
    )
    for unit in ("document", "auto", "sentence"):
        rows = call("corpus:read_corpus", path=tmp_path / "a.vrt", unit=unit, language="English")
        for own in (rows, rows.in_memory()):
            assert matches('[sem="place"]+ [sem="act"]', own) == ["New York sleeps"]
            assert matches('[lemma="<unknown>"] | [tag="--"]', own) == ["New", "--"]
            assert (matches("<np/>", own), matches("<np1/>", own)) == (["New York"], ["York"])
            assert matches('[] </s> within <u who="A & B"/>', own) == ["sleeps"]
            assert matches('<s n="2"> []', own) == ["--"]
            assert matches("<text> []", own) == ["New"]


def test_a_treebank_has_its_attributes():
    rows = call("corpus:read_corpus", path=shared("corpora/formats/de_gsd-ud-test.conllu.gz"))
    query = '[deprel="amod" & feats contains "Case=Dat"] [lemma="Jahr" & upos="NOUN"]'
    assert matches(query, rows) == matches('"($p=ADJ with $f=Case=Dat) $l=@Jahr"', rows) != []
    assert matches('[pos="NOUN"]', rows, "id") == matches("$upos=NOUN", rows, "id")
    assert matches('<s id="test-s1"> []', rows) == ["Der"]


@pytest.mark.parametrize(
    ("query", "place", "advice"),
    [
        ('[lemma="take"', 14, "close the token"),
        ("[lemma=take]", 8, "quotation marks"),
        ('[lemma="take]', 8, "Close the quotation"),
        ('[word="a"] [word="(b"]', 18, "not a valid regular expression"),
        ('[word="a"]{3,2}', 11, "smaller number"),
        ('[word="a"%x]', 10, "flags"),
        ("a:[] [] :: a.word = b.word", 21, "label 'b'"),
        ('a:[] :: word = "x"', 9, "whose attribute"),
        ('[word="a"] b', 12, "end of the query"),
        ("[] :: lbound(s)", 7, "whose attribute"),
        ("a:[] [] :: distabs(a, _) = 1", 12, "whose attribute"),
        ("a:[] [] :: a.word = lemma", 21, "whose attribute"),
        ('[word="^a$"]', 7, "leave out"),
        ('[word="ab{,2}"]', 7, r"Write \{0,2\} for"),
        ('[word="a"%lc]', 7, "no other flag"),
        (r'[word="\""%l]', 7, "quotation mark"),
        (r'[word="[\p{Lu}-]"%c]', 7, "set of characters"),
        ("<s> [] </s> [] </s>", 18, "none open"),
        ('<s> "a" | "b" </s>', 17, "none open"),
        ("<s> ([] </s>)+", 11, "none open"),
        ("(<s>)? [] </s>", 13, "none open"),
        ("[] within 0 s", 13, "no token at all"),
        ("[]*", 1, "no token at all"),
        ('[word="a"] [lema="b"]', 13, "no attribute 'lema', only 'word', 'lemma' and 'pos'"),
        ('[word="a"] within chapter', 19, "no structure 'chapter'"),
        ('[] within <s colour="red"/>', 14, "No <s> has any attributes"),
        ('[] within <text colour="red"/>', 17, "No <text> has an attribute 'colour'"),
    ],
)
def test_an_error_points_at_its_place(query, place, advice):
    with pytest.raises(UserError, match=f"character {place}, .*{advice}"):
        matches(query, corpus("a b"))


def test_runaway_patterns_are_refused():
    with pytest.raises(UserError, match="repeats too much"):
        matches("([]{1,500}){1,500}", corpus("a b"))
    with pytest.raises(UserError, match="too many ways"):
        matches("a:[] []* b:[] []* c:[] []* d:[] :: b.word = c.word & c.word != d.word", corpus("a b " * 400))


def test_a_label_in_a_loop_of_uneven_rounds_is_refused():
    with pytest.raises(UserError, match="each round has the same tokens"):
        matches("a:[] ([]? [word=a.word])+", corpus("a b a"))


def test_a_long_search_can_be_stopped():
    class Stopping(StandaloneContext):
        asked = 0

        def progress(self, share):
            self.asked += 1
            if self.asked > 3:
                raise InterruptedError

    rows, context = corpus("a b " * 200_000), Stopping()
    Search(rows, parse_query("a"), StandaloneContext())  # It builds the index.
    with pytest.raises(InterruptedError):
        Search(rows, parse_query('[] []* [word="a"] [word="a"]? "a" | "a" "c"'), context).count()


@given(
    st.lists(
        st.sampled_from([*'[]()<>/{}|&!=*+?@:%"., 1', "word", '"a"', "s", "within", "containing", "::", "a"]),
        max_size=12,
    )
)
@settings(max_examples=300)
def test_any_text_gives_hits_or_a_message(pieces):
    for opening in ("[", '[word="a"]'):
        try:
            found = matches(opening + "".join(pieces), TINY)
        except UserError as error:
            found = [str(error)]
        assert all(found)


TINY = corpus("a b a. A c.")


NEWS = """<text genre="news"> <s> the <np> dog </np> runs </s> </text>
<text genre="tale"> <s> a <np size="2"> old dog </np> sees the cat </s> </text>"""


def news(tmp_path, ending="", lemma="{}"):
    pieces = re.findall(r"<[^>]*>|\w+", NEWS)
    lines = [one + ending if "<" in one else f"{one}\tNN\t{lemma.format(one)}" for one in pieces]
    (path := tmp_path / "news.vrt").write_text("\n".join(lines), "utf-8")
    return call("corpus:read_corpus", path=path)


def hits_and_words(rows, query):
    counted = call("corpus:count_hits", rows, query=query, count_by="nothing")
    return counted.values("hits")[0], counted.values("words")[0]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('[lemma="dog"] within <text genre="news"/>', (1, 3)),
        ('[lemma="dog"] :: match.text_genre="news"', (1, 3)),
        ('[lemma="dog" & text_genre="news"]', (1, 3)),
        ('[lemma="dog"] :: !(match.text_genre="news")', (1, 6)),
        ('[lemma="dog"] :: match.text_genre="news" | match.word="dog"', (2, 9)),
        ('[lemma="dog"] !within <text genre="news"/>', (1, 6)),
        ('<s/> containing [lemma="dog"] within <text genre="news"/>', (1, 3)),
        ('[lemma="dog"] within np', (2, 3)),
        ('[lemma="dog"] within s', (2, 9)),
        ("<s> []* </s>", (2, 9)),
        ('<text_genre="news"> []+ </text_genre>', (1, 9)),
        ('"do.*"', (2, 9)),
        ('"the" "dog|cat"', (2, 9)),
        ('a:"old" []* b:"cat" :: distance(a, b) = 4', (1, 9)),
        ('[lemma="dog" & np]', (2, 3)),
        ('[lemma="dog"] within (<s/> within <text genre="news"/>)', (1, 3)),
        ('[lemma="dog"] within (<text genre="news"/> containing "runs")', (1, 3)),
        ('[lemma="dog"] within (<text genre="news"/> | <np/>)', (2, 5)),
        ('[word="the"] !within (<text genre="news"/> | <np/>)', (1, 4)),
        ('[lemma="dog"] within ((<text genre="news"/> | <np/>) | <np/>)', (2, 5)),
        ('[lemma="dog" & (np | text_genre="news")]', (2, 5)),
        ('[word="the" & !(np | text_genre="news")]', (1, 4)),
        ('[np_size="2"] [!np]', (1, 9)),
        ('a:[] b:[] :: a.np_size="2" & !b.np & a.text_genre="tale"', (1, 6)),
        ("a:[] b:[] :: a.np_size=b.np_size & a.np", (1, 3)),
    ],
)
def test_however_a_query_confines_its_hits_its_rate_has_the_same_words(tmp_path, query, expected):
    assert hits_and_words(news(tmp_path), query) == expected


@pytest.mark.parametrize(
    ("query", "name", "expected"),
    [
        ('[word="the|dog"]', "text_genre", [("news", 2, 3), ("tale", 2, 6)]),
        ('[word="the|dog"] within np', "text_genre", [("news", 1, 1), ("tale", 1, 2)]),
        ('[word="the|dog"]', "np_size", [("", 3, 7), ("2", 1, 2)]),
    ],
)
def test_hits_are_counted_by_a_structures_attribute_with_its_words(tmp_path, query, name, expected):
    counted = call(
        "corpus:count_hits", news(tmp_path), query=query, count_by="attribute of tokens", token_attribute=name
    )
    assert [(row[name] or "", row["hits"], row["words"]) for row in counted.table.to_pylist()] == expected


@pytest.mark.parametrize("how", [{"ending": "\t\t"}, {"lemma": "{}-n"}])
def test_a_spreadsheets_tabs_and_a_lemmas_suffix_change_nothing(tmp_path, how):
    assert hits_and_words(news(tmp_path, **how), '[lemma="dog"] within <text genre="tale"/>') == (1, 6)


def long_texts(tmp_path):
    texts = (f'<text date="{date}">\n' + "Ab\tN\tx\nab\tN\tx\nc\tV\ty\n" * 200 + "</text>\n" for date in DATES)
    (path := tmp_path / "long.vrt").write_text("".join(texts), "utf-8")
    return call("corpus:read_corpus", path=path, vertical_columns="word pos lemma")


DATES = "1959-12-31", "1960-01-05", "1960-07-01", "1961"


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ('"c" within (<text date="1961"/> | <text date="1959.*"/>)', 400),
        ('"c" !within (<text date="1961"/> | <text date="1960.*"/>)', 200),
        ('<text/> :: match.text_date="1960.*"', 2),
        ('"c" within <text date>="19600201"/>', 400),
        ('"c" within <text date>="1960-01-05" & date<"1960-07-01"/>', 200),
        ('"c" within <text date<="1960-01"/>', 400),
        ('"c" within <text date>"1960"/>', 200),
        ("1:[] 2:[] & 1.lc = 2.lc", 800),
        ("1:[] 2:[] & 1.word = 2.word", 0),
    ],
)
def test_texts_of_any_length_are_chosen_by_their_dates(tmp_path, query, hits):
    assert hits_and_words(long_texts(tmp_path), query)[0] == hits


def test_the_summary_names_the_regions_that_are_too_long_for_a_hit(tmp_path):
    rows = long_texts(tmp_path)
    assert "4 of the <text> are longer" in apply(QUERY, rows, query="<text> []* </text>")["summary"]
    summary = apply(QUERY, rows, query="<text> []* </text> within text")["summary"]
    assert summary.startswith("4 hits")
    assert "longer" not in summary


@pytest.mark.parametrize("before", ["", '[upos="NOUN"] '])
@pytest.mark.parametrize("after", ["", ' [upos="NOUN"]'])
@pytest.mark.parametrize(
    ("value", "words"),
    [("in|im", "in im"), ("dem|im", "dem im"), ("in|dem|im", "in dem im"), ("zu[mr]?", "zu zum zur")],
)
def test_an_alternative_takes_no_hit_from_a_multiword_token(before, value, words, after):
    rows = call("corpus:read_corpus", path=shared("corpora/formats/de_gsd-ud-test.conllu.gz"))
    each = "|".join(f'[word="{word}"]' for word in words.split())
    assert len(spans(rows, f'{before}[word="{value}"]{after}')) == len(spans(rows, f"{before}({each}){after}")) > 0


@pytest.mark.parametrize(
    ("query", "meant"), [("“do.*”", "do.*"), ("'a|an'", "a|an"), (r'"\d{4}"', r"\d{4}"), ('"[,;]"', "[,;]")]
)
def test_an_expression_in_any_quotation_marks_is_cql(query, meant):
    assert parse_query(query).condition == parse_query(f'[word="{meant}"]').condition


@pytest.mark.parametrize(
    "query",
    [
        *('"the" "dog"', "“the” “dog”", "'the' 'dog'"),
        *('MU(meet "a" "b" s)', '(meet "a" "b")', '"a" expand to s', '"a" cut 5', "[f(word) > 9]"),
    ],
)
def test_what_would_be_misread_is_refused(query):
    with pytest.raises(UserError, match=r'not supported|\[word="the"\] \[word="dog"\] or the && dog'):
        parse_query(query)


@pytest.mark.parametrize(
    "query",
    [
        '"ab"+ "c"',
        '"ab"*"c"',
        '"abc"{2}',
        '("ab" "c"){1,2}',
        '"ab"? "c"',
        '"ab" | "c"',
        '"ab" ("abc"|"c") #has[date, 1900]',
        '"ab" @"c"',
        '"c";',
        '(?longest)"abc"+',
        'a:"ab" b:"c" :: a.pos != b.pos',
        '"c" !within <s/> containing "c"',
    ],
)
def test_quoted_words_with_an_operator_are_cql(query):
    in_brackets = re.sub(r'"\w+"', r"[word=\g<0>]", query)
    assert parse_query(query).condition == parse_query(in_brackets).condition


@pytest.mark.parametrize(
    "query",
    [
        '"a b" {2}',
        '"chapter" {1, 2}',
        '"C" +',
        '"a" *',
        '"a"*b',
        '"a" || "b"',
        '("a" || "b") && "c"',
        "'a'*",
        "'C++'",
        "',' 'dass'",
        '"a ; b"',
    ],
)
def test_quoted_words_without_one_stay_ddc(query):
    assert parse_query(query).condition == ddc.Parser(query).query().condition


def test_phrases_beside_a_single_bar_are_not_taken_for_tokens():
    with pytest.raises(UserError, match="not understood"):
        parse_query('"Boston" | "New York"')


def test_more_texts_of_the_same_authors_hardly_narrow_their_groups_interval():
    def width(copies):
        rates = {"A": 2, "B": 12, "C": 5, "D": 9, "E": 3, "F": 14}
        authors = [name for name in rates for _ in range(copies)]
        texts = ["bank " * rates[name] + "river " * (40 - rates[name]) for name in authors]
        rows = table(text=texts, author=authors, party=["xy"[name > "C"] for name in authors])
        found = call("corpus:count_hits", rows, query="@bank", count_by="attribute of texts", attribute="party")
        return found.values("high")[0] - found.values("low")[0]

    assert width(30) > 0.7 * width(3)


def test_compiled_sampling_keys_are_those_of_hashlib():
    draw = random.Random(0)
    names = ["é" * size for size in range(hashing.LONGEST_PREFIX // 2)]
    numbers = [number + step for number in (10**power for power in range(15)) for step in (-1, 0, 1)]
    hits = [
        (row, draw.choice(numbers), draw.randrange(draw.choice(numbers) + 1), draw.choice([0, 0, 1, 12]))
        for row in range(len(names))
        for _ in range(draw.randrange(60))
    ]
    prefixes = [f"7 {name}".encode() for name in names]
    letters, bounds = np.frombuffer(b"".join(prefixes), np.uint8).copy(), np.cumsum([0, *map(len, prefixes)])
    found = hashing.sampling_keys(letters, bounds, *np.array(hits).T.copy())
    ids = [f"{names[row]}:{start}-{end}" + (f"+{later}" if later else "") for row, start, end, later in hits]
    assert found.tobytes() == b"".join(sampling_key(7, one) for one in ids)


def test_a_sample_of_a_huge_corpus_is_fair_and_the_same_in_a_part(samples, monkeypatch):
    def drawn(rows, size, seed):
        return call(QUERY, rows, query="[] #random", sample_size=size, local_random_seed=seed, draw="by place").values(
            "id"
        )

    corpus = samples[2].corpus
    usual = drawn(corpus, 0, 5)
    monkeypatch.setattr(sampling, "ON_DISK_FROM", 0)
    shuffled = drawn(corpus, 0, 5)
    assert shuffled != usual
    assert drawn(corpus, 20, 5) == shuffled[:20]
    fewer = drawn(corpus.take(range(1, len(corpus))), 0, 5)
    assert fewer == [one for one in shuffled if one in set(fewer)]
    places = {one: place / len(usual) for place, one in enumerate(call(QUERY, corpus, query="[]").values("id"))}
    assert np.mean([places[one] for seed in range(30) for one in drawn(corpus, 20, seed)]) == pytest.approx(
        0.5, abs=0.04
    )
