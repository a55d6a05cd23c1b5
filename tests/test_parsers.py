"""Whatever our own parsers are given, they answer with a result or a sentence. Queries have this test among theirs."""

import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from support import ROOT, call, table, tei

from workbench.data.expressions.functions import FUNCTIONS
from workbench.errors import UserError
from workbench.process import rmp
from workbench.process.checking import check
from workbench.process.saving import moved

EXAMPLES = [(ROOT / f"processes/{name}.rmp").read_bytes() for name in ("word_senses", "loops", "classifiers")]
ODD = [
    "",
    " ",
    "-1",
    "0",
    "1e999",
    "nan",
    "%{",
    "%{x}",
    "a.b",
    "[1;2",
    "/",
    "process",
    "result 1",
    "LDA",
    "true",
    "ä\n",
]


def joined(pieces, most):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


@given(st.sampled_from(EXAMPLES), st.data())
@settings(max_examples=300)
def test_a_damaged_process_opens_and_saves_or_is_refused(example, data):
    root = etree.fromstring(example)
    for _ in range(data.draw(st.integers(1, 4))):
        element, other = (data.draw(st.sampled_from(list(root.iter()))) for _ in range(2))
        damage = data.draw(st.sampled_from(["value", "value", "attribute", "remove", "move", "tag"]))
        if damage in ("value", "attribute") and element.attrib:
            del element.attrib[name := data.draw(st.sampled_from(element.keys()))]
            if damage == "value":
                element.set(name, data.draw(st.sampled_from([*ODD, *other.values()])))
        elif damage == "tag":
            element.tag = other.tag
        elif element is not root:
            element.getparent().remove(element)
            if damage == "move" and other not in element.iter():
                other.append(element)
    try:
        process = rmp.parse(etree.tostring(root))
    except UserError as error:
        assert str(error).endswith(".")  # noqa: PT017
    else:
        assert all(problem.message for problem in check(process))
        saved = rmp.serialize(moved(process, ROOT / "a.rmp"))
        assert rmp.serialize(rmp.parse(saved)) == saved


VALUES = st.sampled_from(
    ["n", "x", "word", "date", "[n]", "0", "-1", "2.5", "1e308", "99999999999999999999", '""', '"(a"', "true"]
)
EXPRESSIONS = st.recursive(
    VALUES,
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+ - * / % ^ < == && ||".split()), inner)
        | st.builds(
            lambda name, given: f"{name}({', '.join(given)})",
            st.sampled_from(sorted(FUNCTIONS)),
            st.lists(inner, max_size=3),
        )
    ),
    max_leaves=6,
)


@given(EXPRESSIONS | joined(list("n1.e()[]\"',+-^!&|<= \\"), 10))
@settings(max_examples=2000)
def test_an_expression_gives_a_column_or_a_message(text):
    rows = table(n=[0, 7, None], x=[-0.5, 1e300, None], word=["", "Öl", None], date=["1820", "1996-01-15", None])
    with suppress(UserError):
        assert len(call("generate_attributes", rows, function_descriptions=(("new", text),)).values("new")) == 3


ELEMENTS = "p s w pc hi note choice sic corr orig reg fw div head l sp speaker stage app rdg posting u cell".split()
MARKUP = st.recursive(
    st.sampled_from(["ab", "Cd ", *" -¬ſ\n", "a\u0364", ". ", "<lb/>", '<lb break="no"/>', '<pb n="2"/>', "<!--c-->"]),
    lambda inner: st.builds(
        lambda name, parts: f"<{name}>{''.join(parts)}</{name}>", st.sampled_from(ELEMENTS), st.lists(inner, max_size=5)
    ),
    max_leaves=25,
)


@given(st.lists(MARKUP, max_size=4), st.sampled_from(["auto", "paragraph", "sentence"]))
@settings(max_examples=400)
def test_any_tei_gives_text_with_true_offsets_or_a_message(tmp_path_factory, parts, unit):
    path = tmp_path_factory.getbasetemp() / "any.xml"
    path.write_text(tei("".join(parts)), "utf-8")
    with suppress(UserError):
        rows = call("corpus:read_corpus", path=path, unit=unit)
        assert not re.search("[<>ſ]", "".join(rows.values("text")))
        assert rows.is_sound()
    with suppress(UserError):
        for hit in call("corpus:tei_query", file=path, query="ab").table.to_pylist():
            assert hit["text"][hit["start"] : hit["end"]] == hit["match"]


CELLS = [
    "date",
    "id",
    "text",
    "a b",
    "1",
    "007",
    "1,5",
    "1.234",
    "1e999",
    "9" * 25,
    "01/02/2024",
    "31.2.96",
    "ä",
    "sep=",
]


@given(joined([*CELLS, *',,;;\t|\n\n\n\r""\' \0\ufeff'], 30), st.sampled_from(["utf-8", "utf-16"]))
@settings(max_examples=700)
def test_any_table_gives_rows_or_a_message(tmp_path_factory, text, encoding):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(text.encode(encoding))
    with suppress(UserError):
        rows = call("read_csv", csv_file=path)
        assert rows.is_sound()
        assert len(rows) <= len(text.splitlines())
