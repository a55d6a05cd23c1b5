"""A table of a dictionary's senses, and whether it describes the word of some lines."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

import regex

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import made_unique
from workbench.linguistics.formats.dictionaries import unmarked
from workbench.linguistics.language import analysis
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.language.old_spellings import older_spellings
from workbench.linguistics.language.spelling import word_form
from workbench.linguistics.language.stop_words import is_stop_word
from workbench.linguistics.language.words import is_unspaced, tokens_in
from workbench.wording import listed

MOST_SENSES = 200
_DEFINING = ("definition", "gloss", "meaning", "bedeutung")
_SHOWING = ("example", "examples", "example sentence", "example sentences", "beispiel", "beispiele", "beispielsatz")
_DESCRIBING = (*_DEFINING[:2], *_SHOWING[:2], "synonyms", "hypernyms", "hyponyms", *_DEFINING[2:], *_SHOWING[2:])
_NAMING = ("sense", "name", "label", "id", "lesart", "no", "nr", "number")
_HEADING, _CLASSING = ("word", "headword", "lemma", "stichwort"), ("part of speech", "pos", "wortart")
_FEWEST_EXAMPLES = 2


@dataclass
class DictionarySense:
    name: str
    word: str
    rank: int
    """Its place among the senses of its word, where the commonest come first. 1 if that is not known."""
    definition: str = ""
    synonyms: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    description: str = ""
    """All that is said of it."""


def _columns(table: ExampleSet) -> dict[str, list[str]]:
    """By their names in small letters. Numbered ones, such as `Example 1` and `Example 2`, become one."""
    parts: dict[str, list[list[str]]] = {}
    for name in table.attributes:
        plain = name.strip(" .").lower()
        unnumbered = regex.sub(r"[\s_]*\d+$", "", plain)
        parts.setdefault(unnumbered if unnumbered in _SHOWING else plain, []).append(table.strings(name))
    return {
        name: [" | ".join(filter(None, map(str.strip, cells))) for cells in zip(*own, strict=True)]
        for name, own in parts.items()
    }


def _filled_down(columns: dict[str, list[str]], names: Sequence[str], otherwise: list[str]) -> list[str]:
    """A sheet often names a word or a sense only in its first row."""
    cells: list[str] = next((columns[name] for name in names if name in columns), otherwise)
    return list(accumulate(cells, lambda above, cell: cell or above, initial=""))[1:]


def senses_in(table: ExampleSet) -> list[DictionarySense]:
    """Rows with one word, part of speech and name are one sense."""
    columns, blank = _columns(table), [""] * len(table)
    parts = [columns[name] for name in _DESCRIBING if name in columns]
    if not parts or not len(table):
        raise UserError(
            "The table of senses is empty, or has none of the columns {names}.", names=listed(_DESCRIBING[:5])
        )
    keys = _filled_down(columns, _NAMING, made_unique(parts[0]))
    words, classes = _filled_down(columns, _HEADING, blank), _filled_down(columns, _CLASSING, blank)
    senses: dict[tuple[str, str, str], DictionarySense] = {}
    seen = Counter[tuple[str, str]]()
    for row, (word, kind, key) in enumerate(zip(words, classes, keys, strict=True)):
        cells = {name: values[row] for name, values in columns.items()}
        if (word, kind, key) not in senses:
            senses[word, kind, key] = sense = DictionarySense(key, word, 1)
            if "part of speech" in cells:
                seen[word, kind] += 1
                sense.name, sense.rank = f"{parts[0][row][:50]} ({key})", seen[word, kind]
        sense = senses[word, kind, key]
        sense.definition = "; ".join(filter(None, [sense.definition, *map(cells.get, _DEFINING)]))
        sense.synonyms += filter(None, regex.split(r"\s*[,;]\s*", cells.get("synonyms", "")))
        sense.examples += (one for name in _SHOWING for one in regex.split(r"\s*\|\s*", cells.get(name, "")) if one)
        sense.description = " ".join([sense.description, *(part[row] for part in parts)])
    times = Counter(one.name for one in senses.values())
    for (word, kind, _), sense in senses.items():
        if times[sense.name] > 1:
            sense.name = " ".join(filter(None, (word, kind, sense.name)))
    return [one for one in senses.values() if one.description.strip()]


@dataclass(frozen=True)
class Headword:
    """The word of some lines."""

    word: str
    forms: Collection[str]
    """The hits, in small letters."""
    language: str

    @cached_property
    def _lemmas(self) -> set[str]:
        return {self._lemma(form) for form in (self.word, *self.forms)}

    def _lemma(self, word: str) -> str:
        return analysis.lemmatizer(self.language)(word_form(word)).lower()

    def is_form(self, token: str) -> bool:
        return token.lower() in self.forms or self._lemma(token) in self._lemmas

    def is_named(self, word: str) -> bool:
        """Also where the hits are older spellings of it, or have more words, or fewer."""
        word = unmarked(regex.sub(r"\s*\(.*\)$", "", word))
        spellings = [word, *older_spellings(word, self.language), *tokens_in(word, self.language)]
        if any(map(self.is_form, spellings)):
            return True
        return self._lemma(word) in map(self._lemma, tokens_in(self.word, self.language))

    def within(self, example: str) -> Context | None:
        """The example with the word as its hit, if it has it. A tilde stands for the word."""
        if tilde := regex.search(r"[~⁓](\w*)", example):
            whole = self.word + tilde[1]
            text = example[: tilde.start()] + whole + example[tilde.end() :]
            return Context.of(text, tilde.start(), tilde.start() + len(whole))
        phrases = [form for form in self.forms if " " in form or is_unspaced(form[:1])]
        for written in [*filter(self.is_form, tokens_in(example, self.language)), *phrases]:
            edge = "" if is_unspaced(written[:1]) else r"\b"
            if found := regex.search(f"(?i){edge}{regex.escape(written)}{edge}", example):
                return Context.of(example, *found.span())
        return None

    def gloss(self, sense: DictionarySense) -> str:
        """Its other synonyms and its definition."""
        synonyms = ", ".join(one for one in sense.synonyms if not self.is_form(one))
        return ": ".join(filter(None, (synonyms, sense.definition)))

    def is_shown_by(self, senses: Sequence[DictionarySense]) -> bool:
        """By a column of words, or by its examples, unless more of them have some other word."""
        examples = [text for one in senses for text in one.examples if not regex.search("[~⁓]", text)]
        with_word = sum(self.within(text) is not None for text in examples)
        return any(one.word for one in senses) or (with_word > 0 and self._commonest_word(examples)[1] <= with_word)

    def own_senses(self, senses: Sequence[DictionarySense]) -> tuple[list[DictionarySense], str]:
        """Those that may be this word's. If there are none, also the word that they belong to instead."""
        words = {word for word in {one.word for one in senses} if not word or self.is_named(word)}
        own = [one for one in senses if one.word in words]
        if not own:
            return [], senses[0].word if senses else ""
        other = self._commonest_word([text for one in own for text in one.examples])[0]
        return ([], other) if other and not self.is_shown_by(own) else (own, "")

    def _commonest_word(self, examples: Sequence[str]) -> tuple[str, int]:
        """The content word that most of the examples have, if there is one, and in how many it stands."""
        words = ({self._lemma(word) for word in tokens_in(text, self.language) if word.isalpha()} for text in examples)
        times = Counter(word for own in words for word in sorted(own) if not is_stop_word(word, self.language))
        word, count = next(iter(times.most_common(1)), ("", 0))
        return (word, count) if count >= _FEWEST_EXAMPLES and 2 * count > len(examples) else ("", 0)
