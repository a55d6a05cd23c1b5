"""Which names pass a term: words, lemmas, tags or the values of an attribute."""

import operator
from collections.abc import Sequence
from contextlib import suppress
from itertools import product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.index.lexicon import Lexicon
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.search.tree import Term, without_accents
from workbench.linguistics.formats.columns import as_mask
from workbench.patterns import fitting, matches

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
DATE = r"\d{4}-\d\d(?:-\d\d)?"
_CLASSES = {r"\w": r"\pL\pM\p{Nd}\p{Pc}", r"\d": r"\p{Nd}", "[:alpha:]": r"\pL", "[:digit:]": r"\p{Nd}"}
_CLASSES |= {"[:upper:]": r"\p{Lu}", "[:lower:]": r"\p{Ll}"}
_IN_ASCII = {r"\p{L}": "[A-Za-z]", r"\p{Lu}": "[A-Z]", r"\p{Ll}": "[a-z]", r"\p{N}": r"\d"}
_MAY_SEE_LINE_ENDS = regex.compile(r"\[\^|\[:|\\[A-Za-ce-vx-z0]|\(\?[a-zA-Z]")
_CLASS = r"\\[wd]|\[:(?:alpha|digit|upper|lower):\]"
_CATEGORY = r"\\[pP]\{[LMNPS][a-z]?\}"
_SET = rf"\[\^?(?:{_CLASS}|{_CATEGORY}|\\[^\w\s]|[^\\\[\]])+\]"
_ATOM = regex.compile(rf"{_SET}|{_CATEGORY}|\\[wd]|\\[^\w\s]|\((?:\?:)?(?!\?)|\{{\d+(?:,\d*)?\}}|[^\\\[{{(]")
"""Of expressions that mean the same to Arrow, which is twenty times as quick on a vocabulary."""
_OPTIONAL, _SPECIAL = regex.compile(r"[?*]|\{0.*"), frozenset(".^$*+?()[]{}|")
_LETTERS_IN_EITHER_CASE, _USUAL_LENGTH, _FEW_NAMES = 3, 8, 5000


def _atoms(pattern: regex.Pattern[str]) -> list[str] | None:
    """None unless Arrow can read it."""
    atoms = _ATOM.findall(pattern.pattern)
    return atoms if "".join(atoms) == pattern.pattern and not pattern.flags & (regex.X | regex.M | regex.S) else None


def _for_arrow(atom: str) -> str:
    if atom in _CLASSES:
        return f"[{_CLASSES[atom]}]"
    return regex.sub(rf"{_CLASS}|\\.", lambda found: _CLASSES.get(found[0], found[0]), atom) if atom[0] == "[" else atom


def _without_accents(names: pa.Array) -> pa.Array:
    is_marked = pc.invert(pc.string_is_ascii(names))
    marked = [without_accents(name) for name in names.filter(is_marked).to_pylist()]
    return pc.replace_with_mask(names, is_marked, pa.array(marked, names.type))


def _as_sets(names: pa.Array) -> pa.Array:
    """CoNLL-U leaves out the outer bars, and writes the empty set as _."""
    bare = pc.replace_substring_regex(pc.utf8_trim(names, "|"), "^_$", "")
    return pc.replace_substring_regex(pc.replace_substring_regex(bare, "^(.+)$", r"|\1|"), "^$", "|")


def _by_arrow(atoms: list[str], names: pa.Array, ignores_case: bool) -> Mask:
    """Its classes are those of ASCII, and Unicode's take it long to compile, so they serve only the other names."""
    in_ascii, in_unicode = "".join(_IN_ASCII.get(atom, atom) for atom in atoms), "".join(map(_for_arrow, atoms))
    found = as_mask(pc.match_substring_regex(names, in_ascii, ignore_case=ignores_case))
    if in_ascii != in_unicode and len(others := np.flatnonzero(~as_mask(pc.string_is_ascii(names)))):
        found = found.copy()
        if len(others) > _FEW_NAMES:
            found[others] = as_mask(pc.match_substring_regex(names.take(others), in_unicode, ignore_case=ignores_case))
        else:
            found[others] = fitting(
                regex.compile("".join(atoms), regex.I if ignores_case else 0), names.take(others).to_pylist()
            )
    return found


def _line_by_line(pattern: regex.Pattern[str], names: pa.Array) -> Mask:
    """In one pass over all, for a pattern that cannot tell a line's end from the text's."""
    lines = pc.binary_join(pa.LargeListArray.from_arrays([0, len(names)], names), pa.scalar("\n", names.type))[
        0
    ].as_py()
    starts = [start for start, _ in matches(regex.compile(pattern.pattern, pattern.flags | regex.M), lines, True)]
    found = np.zeros(len(names), bool)
    found[np.cumsum(pc.utf8_length(names).to_numpy() + 1).searchsorted(starts, "right")] = True
    return found


def _fitting(term: Term, pattern: regex.Pattern[str], names: pa.Array) -> Mask:
    names = _without_accents(names) if term.ignores_accents else names
    names = _as_sets(names) if term.is_of_sets else names
    if atoms := _atoms(pattern):
        with suppress(pa.ArrowInvalid):
            return _by_arrow(atoms, names, bool(pattern.flags & regex.I))
    if len(names) > _FEW_NAMES and not (_MAY_SEE_LINE_ENDS.search(pattern.pattern) or pattern.flags & regex.S):
        return _line_by_line(pattern, names)
    return np.array(fitting(pattern, names.to_pylist()), bool)


def _in_digits(dates: pa.Array, count: int) -> pa.Array:
    """So many of 19600601 for 1960-06-01. A year alone counts as its first day, as in #asc_date."""
    for written, meant in (
        (r"^(\d{4})-(\d\d)-(\d\d).*", r"\1\2\3"),
        (r"^(\d{4})-(\d\d)$", r"\1\201"),
        (r"^(\d{4})$", r"\10101"),
    ):
        dates = pc.replace_substring_regex(dates, written, meant)
    return pc.utf8_slice_codeunits(dates, 0, count)


def _compared(term: Term, names: pa.Array) -> Mask:
    """A name counts by the number that it starts with. So a date counts by its year, unless the bound is more exact."""
    bound = term.values[0]
    has_dates = len(bound) in (6, 8) and as_mask(pc.match_substring_regex(names, f"^{DATE}")).any()
    if regex.fullmatch(DATE, bound) or (has_dates and bound.isdigit()):
        bound = bound.replace("-", "")
        if odd := names.filter(pc.match_substring_regex(names, r"^\s*\d{1,2}[./-]\d")).to_pylist():
            raise UserError("'{value}' cannot be compared with a date, which must start with its year.", value=odd[0])
        names = _in_digits(names, len(bound))
    found = pc.struct_field(pc.extract_regex(names, r"^\s*(?P<number>[-+]?\d+(?:\.\d+)?)"), 0).cast(pa.float64())
    numbers = (pc.trunc(found) if term.is_whole else found).to_numpy(zero_copy_only=False)
    return np.asarray(COMPARISONS[term.comparison](numbers, float(bound)) & ~np.isnan(numbers))


def passing(term: Term, names: Sequence[str] | pa.Array) -> Mask:
    """As it is written."""
    array = names if isinstance(names, pa.Array) else pa.array(names, pa.large_string())
    if term.comparison:
        return _compared(term, array)
    if term.pattern is None:
        return np.asarray(as_mask(pc.is_in(array, pa.array(term.values, array.type))) != term.negated)
    return np.asarray(_fitting(term, term.pattern, array) != term.negated)


def _unwrapped(atoms: list[str]) -> list[str]:
    """Without the group that CQL puts around the whole expression."""
    if atoms[:2] == ["^", "(?:"] and atoms[-2:] == [")", "$"]:
        return ["^", *atoms[2:-2], "$"] if _is_balanced(atoms[2:-2]) else []
    return atoms


def _fewest_letters(atoms: list[str]) -> int:
    """Every match has at least so many, as its counted repeats show."""
    if "|" in atoms or any(atom.startswith("(") for atom in atoms):
        return 0
    counts = (regex.match(r"\{(\d+)", atom) for atom in atoms)
    return max((int(count[1]) for count in counts if count), default=0)


def _certain(atoms: list[str]) -> list[str]:
    """The runs of letters that every match has. ^ and $ stand for its start and end, and an empty run for the rest."""
    runs, depth = [""], 0
    for place, atom in enumerate(atoms):
        depth += atom.startswith("(") - (atom == ")")
        if atom == "|" and not depth:
            return []
        is_letter = atom[-1] not in _SPECIAL if len(atom) == 1 else atom[0] == "\\" and not atom[1].isalnum()
        is_anchor = (atom, place) in (("^", 0), ("$", len(atoms) - 1))
        if depth or not (is_letter or is_anchor) or _OPTIONAL.fullmatch("".join(atoms[place + 1 : place + 2])):
            runs.append("")
        else:
            runs[-1] += "\n" if is_anchor else atom[-1]
    return runs


def _is_balanced(atoms: list[str]) -> bool:
    return bool((np.cumsum([0, *(atom.startswith("(") - (atom == ")") for atom in atoms)]) >= 0).all())


def _plain_atoms(term: Term) -> list[str]:
    """None unless they tell what a name must hold as it is written."""
    if term.pattern is None or term.ignores_accents or term.is_of_sets:
        return []
    return _unwrapped(_atoms(term.pattern) or [])


def _start(runs: list[str]) -> str:
    return runs[0].strip("\n") if runs and runs[0].startswith("\n") else ""


def is_slow(term: Term, lexicon: Lexicon) -> bool:
    """Whether it takes a pass over many names."""
    return term.pattern is not None and len(lexicon) > _FEW_NAMES and not _start(_certain(_plain_atoms(term)))


def _candidates(term: Term, pattern: regex.Pattern[str], lexicon: Lexicon) -> Whole | None:
    """The names that have the letters that the pattern asks for, if it asks for any."""
    atoms = _plain_atoms(term)
    runs = _certain(atoms)
    if not (start := _start(runs)) and (fewest := _fewest_letters(atoms)) > _USUAL_LENGTH:
        return np.flatnonzero(pc.binary_length(lexicon.names).to_numpy() >= fewest)
    if not runs:
        return None
    if pattern.flags & regex.I:
        letters = regex.match(rf"[\x21-\x7e]{{0,{_LETTERS_IN_EITHER_CASE}}}", start)[0]  # type: ignore[index]
        cases = (
            {one.lower(), one.upper(), *{"i": "İı", "k": "\u212a", "s": "ſ"}.get(one.lower(), "")} for one in letters
        )
        ranges = sorted(lexicon.starting_with("".join(own)).indices(len(lexicon)) for own in product(*cases))
        return np.concatenate([np.arange(*own) for own in ranges]) if letters else None
    within = lexicon.starting_with(start)
    names, longest = lexicon.names[within], max(runs[bool(start) :], key=len, default="")
    end = runs[-1].strip("\n") if runs[-1].endswith("\n") else ""
    if end:
        return np.asarray(within.start + np.flatnonzero(as_mask(pc.ends_with(names, end))))
    if longest.strip("\n"):
        return np.asarray(within.start + _containing(names, longest.strip("\n").encode()))
    return np.arange(within.start, within.stop) if start else None


def _containing(names: pa.Array, part: bytes) -> Whole:
    """Perhaps with some more, since the names are searched as they lie, end to end."""
    _, offsets, content = names.buffers()
    bounds = np.frombuffer(offsets, np.int64)[names.offset :][: len(names) + 1]
    letters = np.frombuffer(content or b"", np.uint8)[bounds[0] : bounds[-1]]
    fits = np.ones(max(len(letters) - len(part) + 1, 0), bool)
    for place, letter in enumerate(part[:6]):
        fits &= letters[place : place + len(fits)] == letter
    owners = bounds.searchsorted(np.flatnonzero(fits) + bounds[0], "right") - 1
    return np.asarray(owners[np.diff(owners, prepend=-1) > 0])


def places_passing(term: Term, lexicon: Lexicon, types: Whole | None = None) -> Whole:
    """Those that pass it if it is not negated. With `types`, the names of others may be left out."""
    if term.comparison:
        return np.flatnonzero(passing(term, lexicon.names))
    if term.pattern is None:
        return lexicon.places(term.values)
    is_narrowed = types is not None and is_slow(term, lexicon)
    places = np.unique(lexicon.ids[types]).astype(np.int64) if is_narrowed else _candidates(term, term.pattern, lexicon)
    if places is None:
        return np.flatnonzero(_fitting(term, term.pattern, lexicon.names))
    return places[_fitting(term, term.pattern, lexicon.names.take(places))]
