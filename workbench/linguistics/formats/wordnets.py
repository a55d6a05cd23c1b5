"""Wordnets, from Princeton's database files, WN-LMF and GermaNet's XML."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from workbench.errors import UserError
from workbench.linguistics.formats.collection import member_at
from workbench.linguistics.formats.markup import parse_xml
from workbench.linguistics.formats.tei.elements import Element, below, name_of

DATABASE_SUFFIXES = (".noun", ".verb", ".adj", ".adv")
_PARTS = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_PARTS |= {"nomen": "noun", "verben": "verb", "adj": "adjective"}


@dataclass(eq=False, slots=True)
class Synset:
    key: str
    part: str = ""
    words: list[str] = field(default_factory=list)
    definition: str = ""
    examples: list[str] = field(default_factory=list)
    hypernyms: list["Synset"] = field(default_factory=list, repr=False)
    hyponyms: list["Synset"] = field(default_factory=list, repr=False)


@dataclass
class Wordnet:
    language: str
    synsets: dict[str, Synset] = field(default_factory=dict)
    senses: dict[str, list[Synset]] = field(default_factory=lambda: defaultdict(list))
    """By a word in small letters, in the wordnet's order."""

    def synset(self, key: str) -> Synset:
        return self.synsets.get(key) or self.synsets.setdefault(key, Synset(key))

    def link(self, lower: str, upper: str) -> None:
        if self.synset(upper) not in self.synset(lower).hypernyms:
            self.synsets[lower].hypernyms.append(self.synsets[upper])
            self.synsets[upper].hyponyms.append(self.synsets[lower])

    def add_sense(self, word: str, synset: Synset) -> None:
        if word and word not in synset.words:
            synset.words.append(word)
            self.senses[word.lower()].append(synset)


def _data_line(net: Wordnet, line: str) -> None:
    """Offset, file, part of speech, the words with their number, the pointers with theirs, and after | the gloss."""
    head, _, gloss = line.partition("|")
    fields = head.split()
    synset = net.synset(f"{fields[0]}-{fields[2].replace('s', 'a')}")
    words = int(fields[3], 16)
    synset.part = _PARTS[fields[2]]
    synset.examples = re.findall(r'"([^"]*)"', gloss)
    synset.definition = re.sub(r'[;:,]?\s*"[^"]*"', "", gloss).strip(" ;")
    for word in fields[4 : 4 + 2 * words : 2]:
        net.add_sense(re.sub(r"\([a-z]+\)$", "", word).replace("_", " "), synset)
    pointers = fields[5 + 2 * words :][: 4 * int(fields[4 + 2 * words])]
    for kind, offset, part in zip(pointers[::4], pointers[1::4], pointers[2::4], strict=True):
        if kind in ("@", "@i"):
            net.link(synset.key, f"{offset}-{part}")


def _database(files: Sequence[Path]) -> Wordnet:
    net = Wordnet("en")
    ordered = defaultdict[str, list[Synset]](list)
    for file in sorted(files, key=lambda file: (file.stem, DATABASE_SUFFIXES.index(file.suffix.lower()))):
        for number, line in enumerate(file.read_bytes().decode(errors="replace").split("\n"), 1):
            try:
                if line[:1].strip() and file.stem == "data":
                    _data_line(net, line)
                elif line[:1].strip() and file.stem == "index":  # It has a word's senses by their frequency.
                    word, part, count, *rest = line.split()
                    ordered[word.replace("_", " ")] += [
                        net.synsets[f"{offset}-{part}"] for offset in rest[-int(count) :]
                    ]
            except (ValueError, LookupError):
                raise UserError(
                    "Line {number:,} of {file} is not in the form of WordNet's database.", number=number, file=file.name
                ) from None
    net.senses |= ordered
    return net


def _texts(element: Element, *names: str) -> list[str]:
    return list(filter(None, (" ".join("".join(map(str, one.itertext())).split()) for one in below(element, *names))))


def _add_lmf(net: Wordnet, root: Element) -> None:
    for lexicon in below(root, "Lexicon"):
        net.language = lexicon.get("language", net.language)
    for element in below(root, "Synset"):
        synset = net.synset(element.get("id", ""))
        synset.definition = "; ".join(_texts(element, "Definition"))
        synset.examples = _texts(element, "Example")
        synset.part = _PARTS.get(element.get("partOfSpeech", ""), "")
        for relation in below(element, "SynsetRelation"):
            kind = relation.get("relType", "").removeprefix("instance_")
            target = relation.get("target", "")
            if kind == "hypernym":
                net.link(synset.key, target)
            elif kind == "hyponym":
                net.link(target, synset.key)
    for entry in below(root, "LexicalEntry"):
        for lemma in below(entry, "Lemma"):
            for sense in below(entry, "Sense"):
                synset = net.synset(sense.get("synset", ""))
                net.add_sense(lemma.get("writtenForm", ""), synset)
                synset.part = synset.part or _PARTS.get(lemma.get("partOfSpeech", ""), "")
                synset.examples += _texts(sense, "Example")


def _add_germanet(net: Wordnet, root: Element) -> None:
    for element in below(root, "synset"):
        synset = net.synset(element.get("id", ""))
        synset.part = _PARTS.get(element.get("category", ""), "")
        synset.definition = "; ".join(_texts(element, "paraphrase"))
        synset.examples = [text for example in below(element, "example") for text in _texts(example, "text")]
        for word in _texts(element, "orthForm"):
            net.add_sense(word, synset)
        for variant in _texts(element, "orthVar", "oldOrthForm", "oldOrthVar"):
            if synset not in net.senses[variant.lower()]:
                net.senses[variant.lower()].append(synset)
    for relation in below(root, "con_rel"):
        kind = relation.get("name", "").removeprefix("has_")
        source, target = relation.get("from", ""), relation.get("to", "")
        if kind in ("hypernym", "hyperonymy"):
            net.link(source, target)
        elif kind == "hyponym":
            net.link(target, source)


def _add_paraphrases(net: Wordnet, paraphrases: Iterable[tuple[str, str]], synsets: Mapping[str, str]) -> None:
    """GermaNet's definitions from Wiktionary belong to lexical units. They follow that of the unit's synset."""
    definitions: dict[str, list[str]] = {}
    for unit, paraphrase in paraphrases:
        if key := synsets.get(unit):
            definitions.setdefault(key, [net.synsets[key].definition]).append(" ".join(paraphrase.split()))
    for key, own in definitions.items():
        net.synsets[key].definition = "; ".join(filter(None, dict.fromkeys(own)))


def _of_xml(files: Iterable[Path]) -> Wordnet:
    net = Wordnet("de")
    synsets: dict[str, str] = {}
    paraphrases: list[tuple[str, str]] = []
    for file in files:
        root = parse_xml(member_at(file).read(), file.name)
        if name_of(root) == "LexicalResource":
            _add_lmf(net, root)
            continue
        _add_germanet(net, root)
        for synset in below(root, "synset"):
            synsets |= {unit.get("id", ""): synset.get("id", "") for unit in below(synset, "lexUnit")}
        for one in below(root, "wiktionaryParaphrase"):
            paraphrases.append((one.get("lexUnitId", ""), one.get("wiktionarySense", "")))
    _add_paraphrases(net, paraphrases, synsets)
    return net


def read_wordnet(files: Iterable[Path], name: str) -> Wordnet:
    """In whichever of the three formats the files are. `name` is for errors."""
    files = list(files)
    database = [file for file in files if file.suffix.lower() in DATABASE_SUFFIXES]
    net = _database(database) if database else _of_xml(files)
    if not net.senses:
        raise UserError(
            "{name} holds no wordnet: no files such as data.noun, no WN-LMF and no GermaNet synsets.", name=name
        )
    return net
