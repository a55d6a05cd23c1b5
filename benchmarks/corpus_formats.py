"""The same tokens read from each format, and the German corpus tagged beside HanTa's own program."""

import csv
import gzip
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from html import escape
from itertools import islice
from pathlib import Path

from common import machine, print_table, shared, timed
from HanTa.HanoverTagger import HanoverTagger

from workbench import api
from workbench.linguistics.language import analysis

PLAIN, POSTS = "Plain text, 10,000 files", "Usenet posts, 10,000 files"
TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text xml:lang="en"><body>{}</body></text></TEI>'


def as_conllu(sentences):
    def lines(sentence):
        return (f"{n}\t{word}\t{lemma}\t_\t{tag}\t_\t_\t_\t_\t_\n" for n, (word, tag, lemma) in enumerate(sentence, 1))

    return "\n".join("".join(lines(sentence)) for sentence in sentences) + "\n"


def as_tei(sentences):
    def words(sentence):
        return (f'<w pos="{escape(tag)}" lemma="{escape(lemma)}">{escape(word)}</w>' for word, tag, lemma in sentence)

    return TEI.format("\n".join(f"<p><s>{' '.join(words(sentence))}</s></p>" for sentence in sentences))


def as_text(sentences):
    return " ".join(token[0] for sentence in sentences for token in sentence)


def written(folder, sentences, count, ending, write):
    folder.mkdir()
    for number in range(count):
        (folder / f"{number}{ending}").write_text(write(sentences[number::count]), "utf-8")
    return folder


def copies(folder, file, count):
    folder.mkdir()
    for number in range(count):
        shutil.copy(file, folder / f"{number}.xml")
    return folder


def posts(folder, count):
    folder.mkdir()
    csv.field_size_limit(10**7)
    with gzip.open(shared("corpora/20newsgroups/20newsgroups.csv.gz"), "rt", encoding="utf-8") as file:
        for number, post in enumerate(islice(csv.DictReader(file), 1, 2 * count, 2)):
            (folder / f"{number}.txt").write_text(post["text"], "utf-8")
    return folder


def read(path, **settings):
    return api.call("corpus:read_corpus", path=path, **settings)["example set"]


def compare_formats(folder):
    vertical = subprocess.check_output([sys.executable, shared("tools/tagged-corpus"), "5"], text=True)
    blocks = (block.splitlines() for block in vertical.split("</s>")[:-1])
    sentences = [[line.split("\t") for line in lines if "\t" in line] for lines in blocks]
    sources = {
        "Vertical": written(folder / "vertical", [], 1, ".vrt", lambda _: vertical),
        "CoNLL-U": written(folder / "conllu", sentences, 1, ".conllu", as_conllu),
        "Tokenised TEI, 40 files": written(folder / "tei", sentences[: len(sentences) // 4], 40, ".xml", as_tei),
        "Tokenised TEI, 160 files": written(folder / "more tei", sentences, 160, ".xml", as_tei),
        PLAIN: written(folder / "plain", sentences, 10_000, ".txt", as_text),
        POSTS: posts(folder / "posts", 10_000),
        "ELTeC, level 2": copies(folder / "eltec", shared("corpora/tei/eltec/level2/DEU060.xml"), 100),
        "ParlaMint, annotated": copies(
            folder / "parlamint", next(shared("corpora/tei/parlamint").glob("*.ana.xml")), 200
        ),
    }
    read(written(folder / "first", sentences[:100_000], 1, ".conllu", as_conllu))  # This compiles the kernels.
    read(posts(folder / "first posts", 200))  # This unpacks the dictionary and the classifier.
    rows = []
    runs = [(name, path, "auto") for name, path in sources.items()]
    runs += [(f"{name}, language given", sources[name], "English") for name in (PLAIN, POSTS)]
    for name, path, language in runs:
        before = sum(os.times()[:4])
        seconds, corpus = timed(partial(read, path, language=language))
        work, size = sum(os.times()[:4]) - before, sum(file.stat().st_size for file in path.iterdir()) / 1e6
        times = f"{work:.1f}", f"{size / work:.1f}", f"{seconds:.1f} s", f"{size / seconds:.1f}"
        rows.append([name, f"{size:.0f} MB", f"{corpus.token_count / 1e6:.1f} M", *times])
    print_table(["Format", "Size", "Tokens", "CPU seconds", "MB a CPU second", "Time", "MB a second"], rows)


def compare_tagging(folder):
    for archive in shared("corpora/german-diachronic").glob("*.tar.xz"):
        with tarfile.open(archive) as packed:
            packed.extractall(folder, filter="data")
    reading, corpus = timed(read, folder)
    tagging = timed(lambda: api.call("corpus:count_hits", corpus, query='[pos="NN"]', count_by="nothing"))[0]
    texts = corpus.take(range(0, len(corpus), len(corpus) // 20)).values("text")
    tokens = analysis.running_tokens([text[:30_000] for text in texts], ["de"] * len(texts), None)
    words, peer = [tokens.vocabulary[word] for word in tokens.words], HanoverTagger("morphmodel_ger.pgz")
    seconds = timed(lambda: [peer.tag_sent(words[at : at + 20], taglevel=0) for at in range(0, len(words), 20)])[0]
    own, theirs = corpus.token_count / tagging, len(words) / seconds
    print(f"{corpus.token_count:,} German tokens: read with lemmas in {reading:.0f} s, tagged in {tagging:.0f} s.")
    print(f"{own:,.0f} tokens a second; HanTa {theirs:,.0f} on {len(words):,} of them. Ratio {own / theirs:.0f}")


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"WORKBENCH_CORPORA": f"{scratch}/corpora"}
        compare_formats(Path(scratch))
        compare_tagging(Path(scratch, "german"))
