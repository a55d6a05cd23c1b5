"""WordNet and GermaNet."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.formats.wordnets import DATABASE_SUFFIXES, Synset, Wordnet, read_wordnet
from workbench.linguistics.language import analysis, languages
from workbench.linguistics.models.word_similarity import similarities
from workbench.process import Choice, File, Input, Integer, Operator, Output, Revision, Text
from workbench.wording import Message, counted, joined, listed

_XML = (".xml", ".xml.gz", ".xml.xz")
_FEW_WORDS, _NEAR = 200, 2


def _table(names: str, rows: Iterable[Sequence[Any]], **kinds: Kind) -> ExampleSet:
    rows = list(rows)
    attributes = [Attribute(name, kinds.get(name, Kind.NOMINAL)) for name in names.split(", ")]
    return ExampleSet.of({attribute: [row[place] for row in rows] for place, attribute in enumerate(attributes)})


class LooksUp(Operator):
    icon = "wordnet"

    words = Input(ExampleSet, optional=True, help="More words to look up: word vectors, or a table with 'word'.")
    relations = Output(ExampleSet, help="The synonyms, hypernyms and hyponyms of each sense.")
    senses = Output(ExampleSet, help="One row for each sense, with its definition and examples.")
    similarities = Output(ExampleSet, help="The Leacock-Chodorow similarity of pairs of the words.")
    query = Text("", example="bank, shore", help="Words, with commas between them. Inflected forms are found too.")
    part_of_speech = Choice("any", ("any", "noun", "verb", "adjective", "adverb"), help="The senses to take.")
    senses_of_a_word = Integer(0, at_least=0, expert=True, help="Take only a word's first senses. 0 takes all.")
    longest_path = Integer(
        0,
        at_least=0,
        expert=True,
        help=f"How many links apart a pair may be. 0 lists all pairs of up to {_FEW_WORDS} words, else {_NEAR} links.",
    )

    def look_up(self, path: Path, words: ExampleSet | None) -> tuple[ExampleSet, ExampleSet, ExampleSet]:
        asked = [word.strip() for word in self.query.replace(";", ",").split(",")]
        if words is not None:
            asked += words.vectors.vocabulary if words.vectors else words.strings(words.attribute("word").name)
        if not (asked := list(filter(None, dict.fromkeys(asked)))):
            raise UserError("There is nothing to look up. Type a word under 'query', or connect a word list.")
        net = read_wordnet(self.reads(), path.name)
        self.context.progress(0.7)
        senses = {word: self._senses(net, word) for word in asked}
        own = [(word, synset) for word, synsets in senses.items() for synset in synsets]
        related = (
            (word, synset.key, synset.part, relation, other, neighbour.definition)
            for word, synset in own
            for relation, neighbours in (
                ("synonym", [synset]),
                ("hypernym", synset.hypernyms),
                ("hyponym", synset.hyponyms),
            )
            for neighbour in neighbours
            for other in neighbour.words
            if neighbour is not synset or other.lower() != word.lower()
        )
        described = (
            (
                word,
                one.key,
                one.part,
                ", ".join(one.words),
                one.definition,
                " | ".join(one.examples),
                ", ".join(w for up in one.hypernyms for w in up.words),
                ", ".join(w for down in one.hyponyms for w in down.words),
            )
            for word, one in own
        )
        pairs = similarities(net, senses, self.longest_path or (1000 if len(asked) <= _FEW_WORDS else _NEAR))
        unknown = [word for word in asked if not senses[word]]
        known = counted(len(asked) - len(unknown), "word")
        facts = [Message("{senses} of {words}", senses=counted(len(own), "sense"), words=known)]
        if unknown:
            facts.append(Message("not found: {words}", words=listed(unknown, 3)))
        self.context.say(joined("; ", facts))
        return (
            _table("word, sense, part of speech, relation, related word, its definition", related),
            _table("word, sense, part of speech, synonyms, definition, examples, hypernyms, hyponyms", described),
            _table(
                "word, related word, path, LCh, similarity",
                pairs,
                path=Kind.INTEGER,
                LCh=Kind.REAL,
                similarity=Kind.REAL,
            ),
        )

    def _senses(self, net: Wordnet, word: str) -> list[Synset]:
        spellings = [word.replace("_", " "), analysis.lemmatizer(languages.code_of(net.language))(word)]
        found = dict.fromkeys(one for spelling in spellings for one in net.senses.get(spelling.lower(), ()))
        return [one for one in found if self.part_of_speech in ("any", one.part)][: self.senses_of_a_word or None]


class WordNet(LooksUp):
    """Look words up in a wordnet: their senses, synonyms, hypernyms and hyponyms, and how similar they are.

    It reads Princeton WordNet's database files (the folder with *data.noun*) and any wordnet in WN-LMF, such as Open
    English WordNet or the German OdeNet. The similarity of two words is that of their closest senses.
    """

    key = "corpus:wordnet"
    title = "WordNet"
    keywords = "odenet lmf synonyms hypernyms senses dictionary thesaurus similarity"

    word_net_resource = File(
        suffixes=DATABASE_SUFFIXES + _XML, foreign=_XML, or_folder=True, help="The database's folder, or a WN-LMF file."
    )

    def run(self, words: ExampleSet | None) -> tuple[ExampleSet, ExampleSet, ExampleSet]:
        return self.look_up(self.word_net_resource, words)


class GermaNet(LooksUp):
    """Look words up in GermaNet: their senses, synonyms, hypernyms and hyponyms, and how similar they are.

    GermaNet is licensed by the University of Tübingen, so you need your own copy. The free OdeNet opens in WordNet.
    Definitions include those from Wiktionary, if the folder has the files *wiktionaryParaphrases*.
    """

    key = "corpus:germanet"
    title = "GermaNet"
    keywords = "german synonyms hypernyms senses dictionary thesaurus similarity"
    revisions = (Revision("0.2.0", "Definitions include GermaNet's paraphrases from Wiktionary."),)

    folder = File(suffixes=_XML, foreign=_XML, or_folder=True, help="The folder with GermaNet's XML files.")

    def run(self, words: ExampleSet | None) -> tuple[ExampleSet, ExampleSet, ExampleSet]:
        return self.look_up(self.folder, words)
