"""TEI Query beside a bare pass of lxml, its memory on a file ten times as large, and the index beside that scan."""

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from common import machine, print_table, shared, timed
from lxml import etree

from operators.sources.linguistic_query import LinguisticQuery
from operators.sources.read_corpus import ReadCorpus
from operators.sources.tei_query import TeiQuery

QUERIES = ["@Platte", "Platte", "Bank && Geld", '"auf #2 Bank"', "near(Krise, Europa, 5)", "*platte", "/^Leiter/"]
PEAK = """
import sys
from pathlib import Path
from operators.sources.tei_query import TeiQuery
TeiQuery(file=Path(sys.argv[1]), query="Platte", sample_size=100).apply()
print(next(line.split()[1] for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line))
"""


def bare_pass(folder):
    """Streams every element of every file, and touches its text."""
    size = 0
    for file in sorted(folder.rglob("*.xml")):
        for _, element in etree.iterparse(file, resolve_entities=False):
            size += len(element.text or "") + len(element.tail or "")
            element.clear(keep_tail=True)
    return size


def peak_megabytes(folder, copies):
    volumes = [
        etree.tostring(etree.parse(file).getroot(), encoding="utf-8")
        for file in sorted(folder.glob("dingler/*.xml"))[:10]
    ]
    path = folder / "large.tei"
    path.write_bytes(b"<teiCorpus>" + b"".join(volumes) * copies + b"</teiCorpus>")
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK, path])) / 1000
    size = path.stat().st_size / 1e6
    path.unlink()
    return f"{size:.0f} MB", f"{peak:.0f} MB"


def main(folder):
    print(machine())
    for archive in shared("corpora/german-diachronic").glob("*.tar.xz"):
        with tarfile.open(archive) as packed:
            packed.extractall(folder, filter="data")
    scan = TeiQuery(file=folder, query="Platte", whole_words=True)
    pairs = [(timed(bare_pass, folder)[0], timed(scan.apply)[0]) for _ in range(3)]
    bare, scanning = map(median, zip(*pairs, strict=True))
    print(f"lxml {bare:.1f} s, TEI Query {scanning:.1f} s: {scanning / bare:.1f} times as long; {scan.context.summary}")
    print_table(["File", "Peak memory"], [peak_megabytes(folder, copies) for copies in (1, 10)])

    reading, outputs = timed(ReadCorpus(path=folder).apply)
    corpus = outputs["example set"]
    building = timed(lambda: LinguisticQuery(query="@Platte").apply(corpus=corpus))[0]
    print(f"Read Corpus {reading:.0f} s; the index {building:.0f} s")
    rows = []
    for query in QUERIES:
        runs = [timed(lambda query=query: LinguisticQuery(query=query).apply(corpus=corpus)) for _ in range(5)]
        seconds = median(seconds for seconds, _ in runs)
        rows.append(
            [
                f"`{query}`",
                f"{len(runs[0][1]['example set']):,}",
                f"{seconds * 1000:.0f} ms",
                f"{scanning / seconds:.0f}",
            ]
        )
    print_table(["Query", "Hits", "Time", "Times as fast as the scan"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
