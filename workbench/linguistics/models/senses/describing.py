"""What a linguist knows a sense by: its collocates, its patterns and its example sentences."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.data.word_vectors import WordVectors
from workbench.kernels.aliases import Reals
from workbench.kernels.association import log_likelihood_ratio
from workbench.linguistics.corpus.citing import Example, examples_of
from workbench.linguistics.language.stop_words import are_stop_words

_SIGNIFICANT = 3.84
_FOR_EACH_WORD, _PART_OF_A_PATTERN, _WITH_COMPANION = 1.5, 0.6, 0.15
_STRONGEST, _FEWEST_OF_A_LONG_PATTERN = 150, 8
_FOR_A_CONTENT_WORD, _FOR_AN_ARTICLE = 2, 0.1
"""*Foreign power* says more than *power to*, and that more than *the power*."""
_COORDINATING = frozenset("and or but und oder aber et ou y o e ed och og i ja и или".split())
_COPULAS = frozenset("is are was were ist sind war waren wird werden est sont".split())
_VERB_COMES_LAST = ("de", "nl")
_INFINITIVE = regex.compile(r"\p{Ll}+(?:en|ln|rn)")
_WHOLE = regex.compile(r"""["„“»«‘'¿¡]?[\p{Lu}\p{Lo}].*[.!?。！？؟।]["“”»«’'」]?""")
_UNTIDY = regex.compile(r"[\d()\[\]{}<>|/_*=§]|(?<= )[B-HJ-Z](?=[ ,;])")
_LABEL = regex.compile(r"[A-Za-z]\d*")
_BEST_LENGTH, _CANDIDATES = 100, 60
_FOR_A_CHECKED_LINE = 0.5
"""Less than a whole sentence counts."""


def counts_by_sense(vectors: WordVectors, senses: Whole, count: int) -> Whole:
    """For each word and sense, the lines that have the word."""
    cells = vectors.words.astype(np.int64) * (count + 1) + np.repeat(senses, np.diff(vectors.row_starts)) + 1
    return np.bincount(cells, minlength=len(vectors.vocabulary) * (count + 1)).reshape(-1, count + 1)[:, 1:]


def strengths(counts: Whole, sizes: Whole) -> Reals:
    """G² of each word in each sense against the other senses. If there are none, its lines. 0 if it is not typical."""
    if (sizes > 0).sum() < 2:
        return np.where(counts > 1, counts, 0).astype(float)
    found, totals = np.zeros(counts.shape), counts.sum(axis=1)
    for sense, own in enumerate(counts.T):
        words = np.flatnonzero(own > 1)
        found[words, sense] = log_likelihood_ratio(own[words], sizes[sense], totals[words], sizes.sum())
    typical = np.where(found > _SIGNIFICANT, found, 0)
    main = int(sizes.argmax())
    if 2 * sizes[main] > sizes.sum():  # Against a few other lines nothing is significant, so its frequent words follow.
        frequent = (found[:, main] > 0) * counts[:, main] / max(counts[:, main].max(initial=0), 1)
        typical[:, main] = np.maximum(typical[:, main], frequent)
    return typical


class Pattern(NamedTuple):
    text: str
    words: str
    """As they stand in the lines. `text` may add a collocate."""
    lines: int


@lru_cache(50_000)
def _function_words(pattern: str, language: str) -> list[bool]:
    """For each of its words. Every correction asks about much the same patterns."""
    return are_stop_words(pattern.split(" "), language)


def patterns(vocabulary: Sequence[str], counts: Whole, strength: Reals, most: int, language: str) -> Iterator[Pattern]:
    """The strongest of one sense. Longer ones go first, and none repeats an earlier one with a word more or less."""

    def merit(number: int) -> float:
        words = vocabulary[number].split(" ")
        is_function_word = _function_words(vocabulary[number], language)
        found = float(strength[number])
        if {words[0].lower(), words[-1].lower()} & _COORDINATING:
            return 0
        if any(is_function_word[end] and words[end].lower() in _COPULAS for end in (0, -1)):
            return 0
        if counts[number] >= _FEWEST_OF_A_LONG_PATTERN:
            found *= _FOR_EACH_WORD ** (len(words) - 2)
        if is_function_word.count(False) > 1:
            return found * _FOR_A_CONTENT_WORD
        return found * _FOR_AN_ARTICLE if is_function_word[:2] == [True, False] else found

    typical = np.flatnonzero(strength > 0)
    best = typical[np.argsort(-strength[typical], kind="stable")[:_STRONGEST]]
    chosen: dict[str, int] = {}
    for number in sorted(filter(merit, best.tolist()), key=merit, reverse=True):
        if len(chosen) == most:
            return
        core = _core(vocabulary[number], language)
        if _has_label(vocabulary[number], language):
            continue
        if core not in chosen and not any(_repeats(vocabulary, counts, number, other) for other in chosen.values()):
            chosen[core] = number
            yield Pattern(vocabulary[number], vocabulary[number], int(counts[number]))


def _has_label(pattern: str, language: str) -> bool:
    """Such as the D or a2 by which a text refers to a drawing."""
    words = zip(pattern.split(" "), _function_words(pattern, language), strict=True)
    return any(_LABEL.fullmatch(word) and not is_function_word for word, is_function_word in words)


def _core(pattern: str, language: str) -> str:
    """The stems of its content words, if the hit is not the only one."""
    import Stemmer

    words = pattern.lower().split(" ")
    content = [word for word, is_stop in zip(words, _function_words(pattern, language), strict=True) if not is_stop]
    core = content if len(content) > 1 else words
    with suppress(KeyError):
        core = Stemmer.Stemmer(language).stemWords(core)
    return " ".join(core)


def _repeats(vocabulary: Sequence[str], counts: Whole, one: int, earlier: int) -> bool:
    own, other = (f" {vocabulary[number].lower()} " for number in (one, earlier))
    if own in other:
        return bool(counts[earlier] > (1 - _PART_OF_A_PATTERN) * counts[one])
    return other in own and bool(counts[one] > _PART_OF_A_PATTERN * counts[earlier])


def as_cited(
    found: Iterable[Pattern], rows: ExampleSet, runs: WordVectors, lines: NDArray[np.bool_], language: str
) -> Iterator[Pattern]:
    """Dictionaries of German and Dutch cite a phrase with its verb, which in the text stands anywhere.

    `runs` are the patterns of all rows, and `lines` marks those of the sense.
    """
    assert rows.vectors is not None
    has_verb_last = language in _VERB_COMES_LAST
    cited = np.zeros(len(lines), bool)
    for pattern in found:
        own = lines & runs.rows_with(pattern.words)
        if cited[own].mean() > _PART_OF_A_PATTERN:
            continue
        words = pattern.words.split(" ")
        is_phrase = has_verb_last and len(words) > 2 and not are_stop_words(words[-1:], language)[0]
        verb = _verb_of(rows.vectors, own) if is_phrase else ""
        if verb:
            cited |= own & rows.vectors.rows_with(verb)
        yield pattern._replace(text=f"{pattern.words} {verb}".strip())


def _verb_of(collocates: WordVectors, lines: NDArray[np.bool_]) -> str:
    """None that all the lines have, since the pattern then holds it already."""
    counts = np.bincount(collocates.take(np.flatnonzero(lines)).words, minlength=1)
    for word in np.argsort(-counts, kind="stable")[:5].tolist():
        if counts[word] >= max(_WITH_COMPANION * lines.sum(), 3) and _INFINITIVE.fullmatch(collocates.vocabulary[word]):
            return collocates.vocabulary[word] if counts[word] < lines.sum() else ""
    return ""


def _fitness(example: Example) -> float:
    """For a dictionary: a whole sentence of middling length, without figures, brackets and the letters of drawings."""
    sentence = example.sentence
    length = abs(np.log(max(len(sentence), 1) / _BEST_LENGTH))
    return float(bool(_WHOLE.fullmatch(sentence)) - 0.6 * length - 0.15 * len(_UNTIDY.findall(sentence)))


def chosen_examples(
    rows: ExampleSet, starred: Sequence[int], ranked: Whole, is_checked: NDArray[np.bool_], directions: Any, count: int
) -> list[Example]:
    """The starred ones, and then good sentences among the checked and the typical lines, each unlike those before.

    `directions` gives the vectors of some rows.
    """
    others = ranked[~np.isin(ranked, starred)]
    spread = others[: max(len(others) // 2, _CANDIDATES) : max(len(others) // (2 * _CANDIDATES), 1)]
    checked = others[is_checked[others]][:_CANDIDATES]
    examples = examples_of(rows, [*starred, *checked.tolist(), *spread[~is_checked[spread]].tolist()])
    numbers = [one.row for one in examples]
    alike = directions(numbers) @ directions(numbers).T
    if "document" in rows:
        documents = np.array(rows.table["document"].take(np.array(numbers, int)).to_pylist(), object)
        alike += 0.5 * (documents[:, None] == documents)
    sentences = np.array([one.sentence for one in examples], object)
    alike[sentences[:, None] == sentences] = np.inf
    merits = np.array(list(map(_fitness, examples))) - np.linspace(0, 0.3, len(examples))
    merits += _FOR_A_CHECKED_LINE * is_checked[numbers]
    chosen = list(range(len(starred)))
    while len(chosen) < count and len(examples):
        gains = merits - 0.7 * alike[:, chosen].max(axis=1, initial=0)
        if not np.isfinite(gains.max()):
            break
        chosen.append(int(np.round(gains, 6).argmax()))
    return [examples[place] for place in chosen]
