"""Lemma accuracy on the test file of UD German GSD: its own tokens, without its lemmas and tags."""

from dataclasses import replace

import numpy as np
from common import call, print_table, shared

gold = call("corpus:read_corpus", path=shared("corpora/formats/de_gsd-ud-test.conllu.gz"), unit="sentence").in_memory()
bare = replace(gold, tokens=replace(gold.tokens, lemmas=None, tags=None))
words = gold.tokens.where(str.isalpha)
content = words & np.array([tag.startswith(("NN", "NE", "VV", "ADJ")) for tag in gold.tokens.tags.at(slice(None))])


def accuracy(rows):
    found = (rows.tokens.vocabulary[word] for word in rows.tokens.words)
    # The gold file gives `Fall|Falle` where a form has two lemmas.
    right = np.array(
        [lemma in wanted.split("|") for lemma, wanted in zip(found, gold.tokens.lemmas.at(slice(None)), strict=True)]
    )
    return [f"{right[chosen].mean():.1%}" for chosen in (words, content)]


if __name__ == "__main__":
    ways = {
        "The word itself": bare,
        "Lemmatize": call("corpus:lemmatize", bare),
        "Analyze Morphology": call("corpus:analyze_morphology", bare, split_compounds=False),
        "After Tag Parts of Speech": call(
            "corpus:analyze_morphology", call("corpus:tag_parts_of_speech", bare), split_compounds=False
        ),
    }
    print_table(
        ["", f"All {words.sum():,} words", f"{content.sum():,} content words"],
        ([name, *accuracy(rows)] for name, rows in ways.items()),
    )
