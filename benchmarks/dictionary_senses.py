"""Assign Senses with WordNet's and DWUG's glosses, and with the entries of other words."""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
from common import call, outputs, print_table, shared
from sense_sets import coarse_wsd, dwug_change, dwug_senses, dwug_table, run, sample, senseval

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError

# Which gold sense each of WordNet's stands for, by its number. This mapping is model-labelled.
IN_WORDNET = {
    "hard": ("adjective", {1: "HARD1", 11: "HARD1", 2: "HARD2", 4: "HARD2", 5: "HARD2", 3: "HARD3", 12: "HARD3"}),
    "interest": ("noun", {n: f"interest_{gold}" for n, gold in {1: 1, 2: 4, 3: 2, 4: 6, 5: 5, 6: 4, 7: 3}.items()}),
    "line": (
        "noun",
        {1: "formation", 3: "formation", 5: "text", 15: "phone", 18: "cord", 22: "product", 29: "division"},
    ),
    "serve": ("verb", {1: "SERVE2", 2: "SERVE12", 4: "SERVE6", 5: "SERVE10", 6: "SERVE10"}),
}
IN_BROWN = "table church letter horse window theory blood stage picture machine season doctor pressure paper".split()


def assigned(lines, entry, encoder):
    try:
        return run("assign_senses", lines, entry, encoder=encoder)["assigned"].strings("sense")
    except UserError:  # No word in common.
        return [""] * len(lines)


def from_wordnet(word, part):
    return outputs("corpus:wordnet", query=word, word_net_resource=Path("/usr/share/wordnet"), part_of_speech=part)[
        "senses"
    ]


def english():
    """Each word's lines, its entry, and the gold sense of each line's answer."""
    for word, lines in senseval().items():
        part, gold = IN_WORDNET[word]
        entry = from_wordnet(word, part)
        meant = {key: gold.get(number) for number, key in enumerate(entry.values("sense"), 1)}
        yield word, [(sample(lines, 400), entry)], lambda name, meant=meant: meant.get(name.rpartition("(")[2][:-1])


def german():
    for word, lines in dwug_senses().items():
        glosses = dwug_table(f"misc/dwug_de_sense/data/{word}/senses.csv")
        senses = [{"sense": one["identifier_sense"], "definition": one["description_sense"]} for one in glosses]
        yield lines, ExampleSet.of_rows({"word": word} | one for one in senses if one["definition"] != "andere")


def bare(entry):
    """Nothing in it names its word."""
    return ExampleSet.of_rows(
        {"sense": row["sense"], "definition": row["definition"]} for row in entry.table.to_pylist()
    )


def right(words, meant, encoder):
    """An unassigned line counts as wrong."""
    commonest, shares = [], []
    for lines, entry in words:
        answers = zip(assigned(lines, entry, encoder), lines.strings("label"), strict=True)
        pairs = [(meant(answer), gold) for answer, gold in answers if gold]
        shares.append(np.mean([answer == gold for answer, gold in pairs]))
        commonest.append(max(Counter(gold for _, gold in pairs).values()) / len(pairs))
    return f"{np.mean(commonest):.0%}", f"{np.mean(shares):.0%}"


def other_german():
    """The words of DWUG DE that it gives no glosses for. These were written by a language model."""
    lines, glosses = dwug_change()[0], call("read_csv", csv_file=Path(__file__).with_name("german_glosses.tsv"))
    glosses = glosses.with_columns({Attribute("sense", Kind.NOMINAL): list(map(str, range(len(glosses))))})
    for word in dict.fromkeys(glosses.values("word")):
        yield of_word(lines, word), of_word(glosses, word)


def other_english():
    brown = call("read_csv", csv_file=shared("corpora/brown/brown.tsv.gz"))
    words = coarse_wsd() | {word: call("corpus:linguistic_query", brown, query=word) for word in IN_BROWN}
    entries = from_wordnet(", ".join(words), "noun")
    return [(lines, of_word(entries, word)) for word, lines in words.items()]


def of_word(rows, word):
    return rows.take(np.flatnonzero(np.array(rows.values("word")) == word))


def refused(words, encoder):
    """Each word's own entry, and those of the next five words."""
    own, foreign = [], []
    for place, (lines, entry) in enumerate(words):
        others = [other for _, other in (words * 2)[place + 1 : place + 6]]
        answers = [not any(assigned(sample(lines, 50), bare(one), encoder)) for one in (entry, *others)]
        own, foreign = own + answers[:1], foreign + answers[1:]
    return (f"{sum(one)} of {len(one)}" for one in (foreign, own))


if __name__ == "__main__":
    encoders, in_german = sys.argv[1:] or ("large", "small", "words"), list(german())
    sets = {"DWUG DE Sense": in_german, "Other German words": list(other_german()), "English": other_english()}
    print_table(
        ["Bare entries", "Encoder", "Another word's refused", "The word's own refused"],
        ((name, encoder, *refused(words, encoder)) for encoder in encoders for name, words in sets.items()),
    )
    sets = [*english(), ("DWUG DE Sense", in_german, str)]
    print_table(
        ["Word", "Encoder", "Commonest sense", "Right"],
        ((name, encoder, *right(*own, encoder)) for encoder in encoders for name, *own in sets),
    )
