"""Queries that the program writes: those for the lines behind a count, and for a part of a corpus."""

from collections.abc import Iterable, Sequence

import regex

from workbench.data.dates import parse_date, single_date, sort_key
from workbench.data.periods import bounds_of
from workbench.errors import UserError
from workbench.linguistics.corpus.search.cql import is_cql
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.tree import WithCollocate
from workbench.linguistics.language.letter_case import upper

OWN_HITS = "* #own"
"""Finds again what the lines of a concordance mark."""
_QUOTED = r"'(?:\\.|[^'\\])*'"
_OPTION = regex.compile(rf"\s+(!?)#(has|asc_date|token|collocate)\[((?:{_QUOTED}|[^\]'])*)\]\s*$")
_LIMIT = regex.compile(rf"(?<=\s)!?#(?:has|date|asc_date|desc_date)\[(?:{_QUOTED}|/(?:\\.|[^/\\])*/|[^\]'])*\]")
_WITHIN = regex.compile(r"""(?:\s*!?\bwithin\s+<(?:"[^"]*"|[^">])*/>)+(?=\s*(?:;|!?#|$))""")
_SINCE = regex.compile(r"(?i)^\s*(?:from|since|ab|seit|vo[mn]) ")
_UNTIL = regex.compile(r"[-–—/]|to|until|bis")
_TURKIC_CAPITALS = str.maketrans({"i": "[iİ]", "ı": "[ıI]"})
_LONGEST_CAPTION = 40


def quoted(value: str) -> str:
    """As DDC takes it literally. A brace is escaped so that no macro is seen in it."""
    return value if regex.fullmatch(r"[\p{L}\p{M}\d_]+", value) else "'" + regex.sub(r"['\\{]", r"\\\g<0>", value) + "'"


def with_option(query: str, option: str) -> str:
    query = query.strip()
    if is_cql(query) and not is_cql(f"{query} {option}"):  # Only quoted words.
        query = regex.sub(r'"[^"]*"', r"[word=\g<0>]", query)
    return f"{query} {option}"


def in_same_texts(query: str, model: str) -> str:
    """Restricted to the texts, dates and regions that the other query is, unless it has such limits of its own."""
    if (within := _WITHIN.search(model)) and is_cql(model) and not regex.search(r"\bwithin\b|#", query):
        if regex.fullmatch(r"\w+", word := query.strip()):
            query = f'[lemma="{word}" | word="{word}"]'
        query = f"{query.strip()} {within[0].strip()}" if is_cql(query) else query
    options = _LIMIT.findall(model)
    return with_option(query, " ".join(options)) if options and not _LIMIT.search(query) else query


def without_semicolon(query: str) -> str:
    """That which may end a query in CQL, and would separate two in Frequency over Time."""
    return regex.sub(r"""(?<=[\]"\w>)]);(?=\s*(?:!?#\w|$))""", "", query)


def in_texts(query: str, attribute: str, value: str | None) -> str:
    """Those with this value, or with none."""
    if not value:
        return with_option(query, f"!#has[{quoted(attribute)}, /./]")
    return with_option(query, f"#has[{quoted(attribute)}, @{quoted(value)}]")


def _searched_between(query: str, first: str, last: str) -> tuple[str, str]:
    own, bounds = parse_query(query), [parse_date(bound) or "" for bound in (first, last)]
    if own.earliest and (not bounds[0] or sort_key(own.earliest) > sort_key(bounds[0])):
        first = own.earliest
    if own.latest and (not bounds[1] or sort_key(own.latest) + "~" < sort_key(bounds[1]) + "~"):
        last = own.latest
    return first, last


def in_period(query: str, first: str, last: str) -> str:
    """Either bound may be empty. Those that the query has already hold too."""
    first, last = _searched_between(query, first, last)
    return with_option(query, f"#asc_date[{first}, {last}]")


def period_searched(query: str, label: str) -> str:
    """The label of that part of a period which the query's own dates leave."""
    first, last = bounds = _searched_between(query, *bounds_of(label))
    is_outside = sort_key(parse_date(first) or "") > sort_key(parse_date(last) or "") + "~"
    if bounds == bounds_of(label) or is_outside or label.endswith(" BC"):
        return label
    return "–".join(dict.fromkeys(bounds))


def undated(query: str) -> str:
    return in_texts(query, "date", None)


def with_value(query: str, attribute: str, position: int, value: str, ignores_case: bool) -> str:
    flag = " %c" if ignores_case else ""
    return with_option(query, f"#token[{quoted(attribute)}, {position}, {quoted(value)}{flag}]")


def with_collocate(query: str, collocate: WithCollocate) -> str:
    where = map(str, collocate.window) if collocate.window else map(quoted, collocate.relations)
    return with_option(query, f"#collocate[{', '.join([quoted(collocate.lemma), *where])}]")


def _in_cql(word: str) -> str:
    return '"' + regex.sub(r"""[\\.^$*+?()\[\]{}|"]""", r"\\\g<0>", word) + '"'


def of_words(words: Sequence[str], attribute: str, ignores_case: bool, is_turkic: bool = False) -> str:
    """Finds them in a row, as the word lists count them. Where %c folds otherwise than those, #token decides."""
    tokens, whole = [], " ".join(words)
    for word in words:
        spelt = _in_cql(word).translate(_TURKIC_CAPITALS if ignores_case and is_turkic else {})
        tests = [f"{attribute}={spelt}" + ("%c" if ignores_case else "")]
        if ignores_case and regex.search(r"ß|\p{Greek}", word):
            tests.append(f"{attribute}={_in_cql(upper(word, 'el'))}")
        tokens.append(f"[{' | '.join(tests)}]")
    query = " ".join(tokens) + (" within s" if len(tokens) > 1 else "")
    is_unsure = is_turkic or regex.search(r"ß|\p{Greek}", whole)
    return with_value(query, attribute, 0, whole, True) if ignores_case and is_unsure else query


def of_forms(forms: Iterable[str]) -> str:
    """Finds any of these stretches of text."""
    runs = (regex.findall(r"\w+|\S", form) if " " in form else [form] for form in forms)
    return " | ".join(sorted(" ".join(f"[word={_in_cql(word)}]" for word in run) for run in runs))


def _told(negation: str, option: str, arguments: str) -> str:
    parts = [
        regex.sub(r"^@?'|'$|^@|\\(?=.)", "", part.strip().removesuffix(" %c"))
        for part in regex.findall(rf"(?:{_QUOTED}|[^,'])+", arguments + " ")
    ]
    if option == "collocate":
        return f"+ {parts[0]}"
    return f"∅ {parts[0]}" if negation else parts[-1]


def caption_of(query: str) -> str:
    """In short, with the options that the program writes as plain words."""
    told: list[str] = []
    period = ""
    while found := _OPTION.search(query):
        if found[2] != "asc_date":
            told.insert(0, _told(*found.groups()))
        else:  # The last one lies within the others.
            period = period or "–".join(dict.fromkeys(part.strip() for part in found[3].split(",")))
        query = query[: found.start()]
    query = regex.sub(r'\[(?:word|lemma)="([\p{L}\p{M}\d]+)"(?:%c)?(?: \| [^\]]*)?\](?: within s$)?', r"\1", query)
    caption = ", ".join(filter(None, dict.fromkeys([query.strip().removeprefix(OWN_HITS), *told]))).replace(", +", " +")
    longest = max(_LONGEST_CAPTION - len(period), _LONGEST_CAPTION // 2)
    return ", ".join(filter(None, [caption if len(caption) <= longest else caption[: longest - 1] + "…", period]))


def typed_period(text: str) -> tuple[str, str]:
    """The bounds of a period as users type it: 1900, 1900-1949, 1900–, –1899, 2020-03 or 1.3.2020 to 15.3.2020."""
    if (short := regex.fullmatch(r"\s*\d\d(\d\d)[-/](\d\d)\s*", text)) and short[1] < short[2]:
        raise UserError("'{text}' could be a month or some years. Write both its start and its end in full.", text=text)
    for slashed in regex.findall(r"\b\d\d?/\d\d?/\d{4}", text):
        if len({single_date(slashed), single_date(slashed, day_first=False)} - {None}) > 1:
            raise UserError("'{text}' could have the day or the month first. Write a day as 2020-03-15.", text=slashed)
    bare = _SINCE.sub("", text)
    readings = [(bare[: cut.start()], bare[cut.end() :]) for cut in _UNTIL.finditer(bare)]
    readings.append((bare, bare if bare == text else ""))
    for written in readings:
        first, last = bounds = [single_date(one) if one.strip() else "" for one in written]
        if first is None or last is None or not any(bounds):
            continue
        if not all(bounds) or sort_key(first) < sort_key(last) + "~":
            return first, last
    raise UserError("'{text}' is not a period such as 1900–1949, 1900–, –1899 or 2020-03-01 to 2020-03-15.", text=text)


def do_overlap(one: tuple[str, str], other: tuple[str, str]) -> bool:
    """Of two periods, by their bounds."""

    def ends_before(last: str, first: str) -> bool:
        return bool(last and first) and sort_key(last) + "~" < sort_key(first)

    return not ends_before(one[1], other[0]) and not ends_before(other[1], one[0])
