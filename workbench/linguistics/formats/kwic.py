"""Tables with left context, hit and right context, as concordancers export them: which columns these are."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

Rows = Sequence[Sequence[str]]
MOST_COLUMNS = 200
"""A wider table holds word vectors or the like."""

_LEFT = {*"left links linker linke linkskontext gauche izquierda izquierdo sinistra sinistro lewy левый lc".split()}
_RIGHT = {*"right rechts rechter rechte rechtskontext droite droit derecha derecho destra destro prawy правый".split()}
_RIGHT |= {"rc"}
_BEFORE = {*"before pre prev previous preceding vor davor vorher vorkontext prätext avant antes l".split()}
_AFTER = {*"after post next following nach danach nachher nachkontext après después r".split()}
_HIT = {*"hit kwic match node keyword key pivot query center centre treffer suchwort stichwort beleg".split()}
_OTHER_THINGS = {
    *"""text title question answer premise hypothesis translation gloss definition comment abstract label class language
    genre author speaker date pos tag type category split titel frage antwort übersetzung bedeutung kommentar sprache
    autor sprecher wortart kategorie""".split()
}
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff\uff00-\uffef"
_WORD = re.compile(r"[\u3040-\u9fff]|[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{1,4}|\S+")
_STRUCTURE = re.compile(r"(?:</?(?:s|p|g|doc)(?: \w+=[^<>]*)?/?> ?)+")
_CLOSING = (*".,;:!?)", *"，。、；：！？")
_SENTENCE_ENDS = (*".!?。！？", '."', ".”")
_LONGEST_HIT, _ENOUGH_LINES = 6, 5


class KwicColumns(NamedTuple):
    left: int
    hit: int
    right: int


def word_count(text: str) -> int:
    """Roughly, also for scripts without spaces."""
    return len(_WORD.findall(text[:2000]))


def plain(cell: str) -> str:
    """Without the sentence tags of Sketch Engine, and without the brackets that CQPweb puts around a hit."""
    if "<" not in cell:
        return cell.strip()
    return _STRUCTURE.sub("", cell).strip().removeprefix("<<<").removesuffix(">>>").strip()


def line_of(left: str, hit: str, right: str) -> tuple[str, int, int]:
    """The line, and where the hit starts and ends in it."""
    if left and not _is_unspaced(left[-1] + hit[:1], left):
        left += " "
    if right and not right.startswith(_CLOSING) and not _is_unspaced(hit[-1:] + right[0], right):
        right = " " + right
    return left + hit + right, len(left), len(left + hit)


def _is_unspaced(joint: str, context: str) -> bool:
    """Chinese and its like have no space at the joint, unless the concordancer has put one between all words."""
    return bool(re.fullmatch(f"[{_UNSPACED}]{{2}}", joint)) and context.count(" ") < len(context) / 8


def _words_of(heading: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100]).lower()))


def _cells(rows: Rows, column: int) -> list[str]:
    return [plain(row[column]) if column < len(row) else "" for row in rows]


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _holds_words_or_nothing(cells: list[str]) -> bool:
    return any(map(_has_letters, cells)) or not any(cells)


def by_headings(header: Sequence[str], rows: Rows) -> KwicColumns | None:
    """Columns that are called so, and hold words. The hit's may have any name if it stands between the others."""
    names = list(map(_words_of, header))

    def called(known: set[str]) -> list[int]:
        columns = [column for column, words in enumerate(names) if words & known]
        return [column for column in columns if _holds_words_or_nothing(_cells(rows, column))]

    lefts, rights = called(_LEFT | _BEFORE), called(_RIGHT | _AFTER)
    hits = [column for column, words in enumerate(names) if words & _HIT and not words & {"number", "id", "no", "nr"}]
    for left in lefts:
        if left + 2 in rights:
            says_context = bool(names[left] & _LEFT) or bool(re.search("(?i)[ck]o-?n?te[xk]s?t", header[left]))
            has_phrases = not rows or any(word_count(cell) > 1 for cell in _cells(rows, left) + _cells(rows, left + 2))
            if left + 1 in hits or (says_context and has_phrases and not names[left + 1] & _OTHER_THINGS):
                return KwicColumns(left, left + 1, left + 2)
    hits = [hit for hit in hits if hit not in lefts + rights]
    if not (lefts and rights and hits) or lefts[0] == rights[0]:
        return None
    between = [hit for hit in hits if lefts[0] < hit < rights[0]]
    return KwicColumns(lefts[0], (between or hits)[0], rights[0])


def by_content(rows: Rows) -> KwicColumns | None:
    """Three neighbours that read on as one line. The first row may be a header."""
    if len(rows) < 2:
        return None
    for left in range(max(map(len, rows)) - 2):
        columns = KwicColumns(left, left + 1, left + 2)
        body = rows if is_line(rows[0], columns, rows[1:]) else rows[1:]
        headings = [_cells(rows[:1], column)[0].lower() for column in columns]
        if body is not rows and _OTHER_THINGS.intersection(headings):
            continue
        if len(body) > 1 and _read_on(*(_cells(body, column) for column in columns)):
            return columns
    return None


def _share(truths: Sequence[bool]) -> float:
    return sum(truths) / max(len(truths), 1)


def _read_on(lefts: list[str], hits: list[str], rights: list[str]) -> bool:
    """A short cell between two longer ones is not enough: a label may stand between two sentences."""
    if _share([_has_letters(hit) for hit in hits]) < 0.9 or median(map(word_count, hits)) > _LONGEST_HIT:
        return False
    for side in (lefts, rights):
        if fmean(map(word_count, side)) < 2.5 or _share([_has_letters(cell) for cell in side]) < 0.5:
            return False
    if _share([hit.lower() in left.lower().split() for hit, left in zip(hits, lefts, strict=True)]) > 0.5:
        return False  # An example and its headword.
    if _share([right.startswith(_CLOSING) and not right.startswith("..") for right in rights]) >= 0.1:
        return True  # No text of its own starts with a comma.
    if len(hits) >= _ENOUGH_LINES and _are_cut_from_prose(lefts, rights):
        return True
    stems = Counter(hit.lower()[:3] for hit in hits)
    is_one_word = stems.most_common(1)[0][1] >= 0.9 * len(hits)
    if _share([left.endswith(_SENTENCE_ENDS) for left in lefts]) > 0.5:
        open_sentences = [hit[:1].isupper() and right[:1].islower() for hit, right in zip(hits, rights, strict=True)]
        return is_one_word and _share(open_sentences) >= 0.7
    if is_one_word and _share([not right[:1].isupper() for right in rights]) >= 0.5:
        return True
    return _end_in_function_words(lefts, rights)


def _are_cut_from_prose(lefts: list[str], rights: list[str]) -> bool:
    """Sentences end inside the contexts, but the contexts neither start nor end as sentences do."""
    return (
        _share([bool(re.search(r"\w{3} ?(?:[.!?/] |[。！？])\w", cell)) for cell in lefts + rights]) >= 0.15
        and _share([cell[:1].isupper() for cell in lefts]) < 0.6
        and _share([cell.endswith(_SENTENCE_ENDS) for cell in rights]) < 0.35
    )


def _end_in_function_words(lefts: list[str], rights: list[str]) -> bool:
    """Text that breaks off often ends in one of its commonest words, such as an article. Whole phrases seldom do."""
    counts = Counter(word for cell in lefts + rights for word in set(cell.lower().split()))
    commonest = counts.most_common(max(3, min(len(counts) // 15, 25)))
    common = {word for word, count in commonest if count > 1 and len(word) <= 4}
    return len(lefts) >= _ENOUGH_LINES and _share([left.lower().rpartition(" ")[2] in common for left in lefts]) >= 0.35


def is_line(row: Sequence[str], columns: KwicColumns, others: Rows) -> bool:
    """Whether this row is a line like the others, and neither a header nor a title."""
    left, hit, right = (_cells([row], column)[0] for column in columns)
    if not hit or not others:
        return False
    if hit.lower() in {other.lower() for other in _cells(others, columns.hit)}:
        return True
    if (words := word_count(left) + word_count(right)) not in range(5, 7):
        return words >= 7
    sides = zip(_cells(others, columns.left), _cells(others, columns.right), strict=True)
    usual = median(word_count(before) + word_count(after) for before, after in sides)
    return words >= 0.7 * usual
