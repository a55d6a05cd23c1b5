import json

from operators.shared.fetches import of_lines
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import summary
from workbench.linguistics.formats.collection import member_at
from workbench.linguistics.formats.decoding import decode
from workbench.linguistics.formats.delimited import find_separator, read_grid
from workbench.linguistics.formats.markup import parse_xml
from workbench.linguistics.formats.tables import Layout, to_example_set
from workbench.linguistics.services import dwds
from workbench.linguistics.services.client import Line
from workbench.patterns import compile_pattern, matches
from workbench.process import TEXT, File, Operator, Output, Pattern, Revision
from workbench.process.traits import OF_ANALYSIS, OF_LINES
from workbench.wording import Message, counted, joined

_OTHERS = (".csv", ".tsv", ".tcf", ".xml")


class ReadDwdsExport(Operator):
    """Read the hits that you have exported from the DWDS web site, as CSV, JSON or TCF.

    They become a concordance like that of Linguistic Query. In the browser, choose the view *KWIC* for CSV, since the
    other views do not mark the hit within its sentence. Name DWDS as the source in what you publish.
    """

    key = "corpus:read_dwds_export"
    title = "Read DWDS Export"
    icon = "query"
    keywords = "import open download concordance kwic"
    revisions = (Revision("0.2.0", "A span of years counts as its last, and encodings are found more safely."),)

    example_set = Output(ExampleSet, gives=(TEXT, *OF_LINES), lacks=OF_ANALYSIS, help="One row for each hit.")
    file = File(suffixes=(".json", *_OTHERS), foreign=_OTHERS, known_by=b'"ctx_"', help="The exported file.")
    hit = Pattern("", example="Platten?", help="A regular expression for the hit, where the file does not mark it.")

    def run(self) -> ExampleSet:
        try:
            lines = self._lines(member_at(self.file).read())
        except (UserError, json.JSONDecodeError) as error:
            raise self._unreadable(error) from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise self._unreadable(Message("Its hits have another form.")) from None
        for line in (line for line in lines if self.hit and line.start == line.end):
            line.start, line.end = next(iter(matches(compile_pattern(self.hit), line.text)), (0, 0))
        concordance, hits = of_lines(lines)
        facts = [summary(self.file.name, hits, len(hits))]
        if unmarked := sum(line.start == line.end for line in lines):
            facts.append(Message("no hit is marked in {lines}: set 'hit'", lines=counted(unmarked, "line")))
        self.context.say(joined("; ", facts))
        return concordance

    def _unreadable(self, cause: Exception | Message) -> UserError:
        return UserError("{file} cannot be read as an export of DWDS. {cause}", file=self.file.name, cause=cause)

    def _lines(self, content: bytes) -> list[Line]:
        if self.file.suffix.lower() in (".tcf", ".xml"):
            return list(dwds.tcf_lines(parse_xml(content, self.file.name), self.file.name))
        text = decode(content, self.file.name)
        if self.file.suffix.lower() == ".json":
            return dwds.json_lines(json.loads(text))
        table = to_example_set(read_grid(text, find_separator(text)), Layout()).examples
        return list(dwds.table_lines({name: table.strings(name) for name in table.attributes}))
