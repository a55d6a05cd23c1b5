"""The lines of some words in two periods or varieties, from corpora or from concordances."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.concordance import row_keys, sampling_key
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.corpus.search.local_hits import LineOptions, local_concordance
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.store.corpus import chosen_rows, index_of
from workbench.linguistics.language import old_spellings
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.language.stop_words import is_stop_word
from workbench.linguistics.language.words import is_unspaced
from workbench.linguistics.models.senses.preparing import contexts_of
from workbench.work import Work

_LETTERS = regex.compile(r"\p{L}+")
_CANDIDATES = 20


class Corpus:
    def __init__(self, rows: ExampleSet, work: Work) -> None:
        self._rows, self._work, self._index = rows, work, index_of(rows, work)

    def frequencies(self, most: int) -> Counter[str]:
        """Of the lemmas of the commonest content words."""
        index = self._index
        times = index.frequencies(index.lemmas, chosen_rows(self._rows))
        found = Counter[str]()
        for lemma in np.argsort(-times, kind="stable")[: _CANDIDATES * most + 1000].tolist():
            word = index.lemmas.names[lemma].as_py()
            is_long = len(word) > 2 or (len(word) > 1 and is_unspaced(word[0]))
            is_content = not any(is_stop_word(word, code) for code in index.language_codes)
            if times[lemma] and is_long and is_content and regex.fullmatch(r"[\p{L}\p{M}]+", word):
                found[word] = int(times[lemma])
        return found

    def lines(self, word: str, count: int, seed: int) -> ExampleSet:
        """A sample, also in older spellings."""
        has_older = any(map(old_spellings.has_rules, self._index.language_codes))
        query = '"{}"{}'.format(word.replace('"', " "), " #old" if has_older else "")
        search = Search(self._rows, parse_query(query), self._work)
        return local_concordance(search, LineOptions(1, count, seed, False, False))[0]


class Concordance:
    def __init__(self, rows: ExampleSet, words: Sequence[str]) -> None:
        """With each row's word."""
        self._rows, self._keys = rows, row_keys(rows)
        self._by_word: defaultdict[str, list[int]] = defaultdict(list)
        self._spellings: dict[str, str] = {}
        for row, word in enumerate(map(str.strip, words)):
            if word:
                self._by_word[self._spellings.setdefault(word.casefold(), word)].append(row)

    def frequencies(self, most: int) -> Counter[str]:
        return Counter({word: len(rows) for word, rows in self._by_word.items()})

    def lines(self, word: str, count: int, seed: int) -> ExampleSet:
        rows = self._by_word.get(self._spellings.get(word.casefold(), ""), [])
        return self._rows.take(sorted(heapq.nsmallest(count, rows, lambda row: sampling_key(seed, self._keys[row]))))


Side = Corpus | Concordance


def commonest_words(sides: Sequence[Side], most: int, fewest_lines: int) -> list[str]:
    """By their frequency on the side where they are rarer."""
    spellings, frequencies = Counter[str](), []
    for side in sides:
        spellings += (own := side.frequencies(most))
        frequencies.append(folded := Counter[str]())
        for word, times in own.items():
            folded[word.casefold()] += times
    names = {word.casefold(): word for word, _ in reversed(spellings.most_common())}
    rarer = {name: min(own[key] for own in frequencies) for key, name in sorted(names.items())}
    return [word for word, times in Counter(rarer).most_common(most) if times >= fewest_lines]


@dataclass(frozen=True)
class WordLines:
    lines: ExampleSet
    contexts: list[Context]
    """Each with the word itself in the place of its hit, since another form or spelling is no other meaning."""

    @classmethod
    def of(cls, lines: ExampleSet, word: str, side: str) -> "WordLines":
        """A repeated line counts once."""
        contexts = [context._replace(hit=word) for context in contexts_of(lines)]
        firsts = sorted({context: row for row, context in reversed(list(enumerate(contexts)))}.values())
        own = ExampleSet(lines.table).take(firsts).without(["word"]).set_aside(["side", "sense"])
        added = {Attribute(name, Kind.NOMINAL): [value] * len(own) for name, value in (("word", word), ("side", side))}
        return cls(own.with_columns(added), [contexts[row] for row in firsts])


def in_one_spelling(contexts: Sequence[Context], lines: ExampleSet) -> list[Context]:
    """Where the lines have a word in an older and in the present spelling, with the present one."""
    languages = language_codes(lines)
    words: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (left, _, right), language in zip(contexts, languages, strict=True):
        words[language].update(_LETTERS.findall(f"{left} {right}"))
    changes = {language: _modernizer(own, language) for language, own in words.items()}
    return [
        Context(changes[language](left), hit, changes[language](right))
        for (left, hit, right), language in zip(contexts, languages, strict=True)
    ]


def _modernizer(words: Counter[str], language: str) -> Callable[[str], str]:
    present = {
        older: word
        for word, _ in reversed(words.most_common())
        for older in words.keys() & old_spellings.older_spellings(word, language).keys()
        if not old_spellings.is_other_word(older, word, language)
    }
    return lambda text: _LETTERS.sub(lambda found: present.get(found[0], found[0]), text) if present else text
