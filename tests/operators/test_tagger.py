import gzip
import re
from itertools import pairwise, product

import pytest
from support import call, corpus, shared

from workbench.linguistics.language import analysis, tagger, tagging


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_tags_are_those_of_hanta_itself(language):
    if language == "de":
        lines = gzip.decompress(shared("corpora/formats/de_gsd-ud-test.conllu.gz").read_bytes()).decode().split("\n")
        text = " ".join(line[9:] for line in lines if line.startswith("# text"))[:30_000]
    else:
        text = call("corpus:sample_corpus").values("text")[-1][:30_000]
    tokens = call(
        "corpus:tag_parts_of_speech", corpus(re.sub("['’`´]", " ", text) + " Xqzzt 4.95 ☃ ``", language=language)
    ).tokens
    words, bounds, expected = tokens.words_of(0), analysis.sentence_starts(tokens), []
    for first, stop in pairwise(bounds):
        expected += analysis.tagger(language).tag_sent(words[first:stop], taglevel=0)
    assert tokens.tags.at(slice(None)) == list(map(tagging._in_stts if language == "de" else str, expected))


@pytest.mark.parametrize("language", ["de", "en"])
def test_words_are_cut_as_by_hanta_itself(language):
    words = "Arbeitsmarktpolitik verschlimmbesserten unhappiest Häuschens rewritings Xqzzt ab 4.95 ☃".split()
    own, theirs = tagger.tagger_of(language).analyser(), analysis.tagger(language)
    for word, tag in product(words, ["EMPTY", "NN", "NN2", "ADJ(A)", "VV(FIN)", "AJS", "ART", "END"]):
        assert own.analyze(word, tag, taglevel=3) == theirs.analyze(word, tag, taglevel=3)
