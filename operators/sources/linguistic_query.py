from functools import partial
from typing import Any

import regex

from operators.shared.fetches import LOCAL, Fetches, of_lines, service_parameters
from operators.shared.reader_parameters import sample_size_parameter
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import RUNNING_TEXT, as_sample, summary
from workbench.linguistics.corpus.rows import LANGUAGE
from workbench.linguistics.corpus.search.cql import is_cql
from workbench.linguistics.corpus.search.local_hits import LineOptions, local_concordance
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.sampling import BY_ID, BY_PLACE, DRAWS
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.search.writing import caption_of
from workbench.linguistics.services import dwds, fcs, korap
from workbench.linguistics.services.client import Line
from workbench.process import TEXT, TOKENS, Boolean, Choice, Input, Integer, Output, Revision, Seeded, Text
from workbench.process.questions import Traceable
from workbench.process.traits import OF_ANALYSIS, OF_LINES
from workbench.wording import Message, joined

DWDS, KORAP, FCS = SERVICES = ("DWDS", "KorAP", "CLARIN-FCS")
_REPLY_VERSION = 2
"""Kept replies without it lack the end of a span of dates at DWDS, and whole hits and documents from FCS."""
_USING_EACH_KERNEL = '<s> "a" []? "b"', '"c" []? "b"', '[]{1,2} "c"', '"a" []? "b"', '"b" "a" </s>'


class LinguisticQuery(Fetches, Seeded, Traceable):
    """Search a corpus, and get a concordance: one line for each hit, with the sentences around it.

    | Query | Finds |
    |---|---|
    | `power` | every form of the word |
    | `@Power` | exactly this spelling |
    | `power*`, `/^powers?$/i` | words that fit a pattern |
    | `{power, force}` | any of these |
    | `"balance #2 power"` | a phrase, with up to 2 tokens between |
    | `power with $p=NN*` | the word as a noun |
    | `near(war, power, 5)` | both, in any order |
    | `power && !electric` | in sentences without the other |
    | `Tür #old` | also in old spellings, such as *Thür* |
    | `power #has[genre, spoken]` | in some texts only |
    | `power #asc_date[1900, 1950]` | in these years |

    A query with square brackets is CQL, as in the Corpus Workbench and Sketch Engine.

    | Query | Finds |
    |---|---|
    | `[pos="AJ0"] [lemma="power"]` | an adjective and the word |
    | `[lemma="take"] []{0,3} "account" within s` | with up to 3 tokens between, in one sentence |
    | `[word="un.*able"%c]` | words that fit a pattern, in any letter case |
    | `a:[] "by" b:[] :: a.word = b.word` | *step by step* and its like |
    | `[lemma="war"] within <text genre="spoken"/>` | in some texts only |

    It searches the connected corpus, or a service on the web. KorAP and CLARIN-FCS have query languages of their own.
    """

    key = "corpus:linguistic_query"
    title = "Linguistic Query"
    icon = "query"
    keywords = "search concordance kwic find word cql cqp ddc dwds korap dereko clarin fcs"
    revisions = (
        Revision("0.2.0", "Queries take words by Unicode's rules, and each token's own lemma decides."),
        Revision("0.2.0", "With three words, near() bounds the distance of every pair, as DDC does."),
        Revision("0.2.0", "At DWDS, a year or a month as the upper bound of dates counts whole."),
        Revision("0.2.0", "From CLARIN-FCS, a hit has all its tokens, and a line's document is its sentence."),
    )

    corpus = Input(
        ExampleSet, needs=TEXT, takes_corpus=True, when={"data_source": [LOCAL]}, help="The texts to search."
    )
    example_set = Output(
        ExampleSet,
        gives=(TEXT, *OF_LINES),
        passes=(TOKENS, *OF_ANALYSIS),
        help="One row for each hit, with the attributes of its text.",
    )
    query = Text("", required=True, example="power", help="A word, a pattern or a phrase.")
    context_size = Integer(
        1, at_least=0, at_most=100, help="How many sentences to keep before and after the one with the hit."
    )
    sample_size = sample_size_parameter()
    data_source = Choice(LOCAL, (LOCAL, *SERVICES), help="Where to search: in the connected corpus, or on the web.")
    draw = Choice(
        BY_ID,
        DRAWS,
        preset=BY_PLACE,
        expert=True,
        when={"data_source": [LOCAL]},
        help="Both give a random sample, but not the same one. 'by place' is quicker, and 'by id' draws the lines of "
        "version 0.1.",
    )
    corpus_name = Text(
        "",
        when={"data_source": SERVICES},
        help="For DWDS a name such as dta; empty means kern. For KorAP a corpus query. For FCS the resources' PIDs.",
    )
    query_language = Choice("poliqarp", korap.LANGUAGES, when={"data_source": [KORAP]}, help="That of the query.")
    address, refresh, timeout, fetched = service_parameters(SERVICES, "Empty means that of BBAW or IDS.")
    encapsulation = Text(
        "", example="&&", expert=True, help="Adds the attribute 'marked text', with this on both sides of the hit."
    )
    extract_lemmas = Boolean(False, expert=True, help="Add an attribute with the lemmas of each line, if available.")
    extract_tags = Boolean(False, expert=True, help="Add an attribute with its parts of speech, if available.")

    def check(self) -> None:
        if self.data_source == LOCAL:
            parse_query(self.query)
        elif self.data_source == DWDS and not regex.fullmatch(r"[\w-]*", self.corpus_name):
            raise UserError(
                "'{corpus_name}' is not the name of a DWDS corpus, such as kern or dta.", corpus_name=self.corpus_name
            )

    def caption(self) -> str:
        return caption_of(self.query)

    def warm_up(self) -> None:
        if self.data_source == LOCAL and is_cql(self.query.strip()):
            rows = ExampleSet.of({RUNNING_TEXT: ["a b " * 9], LANGUAGE: ["gu"]})
            for query in _USING_EACH_KERNEL:
                Search(rows, parse_query(query), self.context).count()

    def run(self, corpus: ExampleSet | None) -> ExampleSet:
        if self.data_source == LOCAL:
            assert corpus is not None
            options = LineOptions(
                self.context_size, self.sample_size, self.seed, self.extract_lemmas, self.extract_tags, self.draw
            )
            lines, said = local_concordance(Search(corpus, parse_query(self.query), self.context), options)
        else:
            lines, said = self._from_service()
        self.context.say(said)
        if mark := self.encapsulation:
            parts = zip(lines.strings("text"), *lines.hits(), strict=True)
            marked = [text[:start] + mark + text[start:end] + mark + text[end:] for text, start, end in parts]
            lines = lines.with_columns({Attribute("marked text", Kind.NOMINAL): marked})
        return lines

    def _from_service(self) -> tuple[ExampleSet, str]:
        names = ("data_source", "address", "corpus_name", "query", "query_language", "context_size", "sample_size")
        request = {name: self.settings[name] for name in names} | {"seed": self.seed if self.sample_size else None}
        reply, day = self.kept(request, lambda: self._fetch() | {"version": _REPLY_VERSION})
        lines, hits = of_lines([Line(**line) for line in reply["lines"]], self.extract_lemmas, self.extract_tags)
        facts = [summary(self.query, hits, reply["total"]), Message("fetched {day}", day=day), reply["remark"]]
        if "version" not in reply:
            facts.append(self._fault_of_older_reply())
        return as_sample(lines) if len(hits) < reply["total"] else lines, joined("; ", facts)

    def _fault_of_older_reply(self) -> str:
        if self.data_source == DWDS and dwds.with_whole_dates(self.query) != self.query:
            return Message("these hits end with the first day of the last year or month: press 'refresh'")
        if self.data_source == FCS:
            return Message("these hits have only their first word, and may share one document: press 'refresh'")
        return ""

    def _fetch(self) -> dict[str, Any]:
        if self.data_source == DWDS:
            wanted = {"sep|join": "#sep", "cntxt|n\\b": f"#cntxt {self.context_size}"}
            wanted |= {"rand": f"#random[{self.seed}]"} if self.sample_size else {}
            added = [option for name, option in wanted.items() if not regex.search(f"(?i)#(?:{name})", self.query)]
            query = " ".join([dwds.with_whole_dates(self.query), *added])
            client, is_sorted = self.client(self.address or dwds.ADDRESS, dwds.REFUSAL), dwds.is_sorted(query)
            if is_sorted:  # DDC would shuffle only within that order.
                query = query.removesuffix(f" #random[{self.seed}]")
            page = partial(dwds.fetch, client, self.corpus_name or "kern", query)
            return self.paged(page, dwds.PAGE_SIZE, self.sample_size, self.seed if is_sorted else None)
        if self.data_source == KORAP:
            client = self.client(self.address or korap.ADDRESS)
            page = partial(korap.fetch, client, self.query, self.query_language, self.corpus_name, self.context_size)
            return self.paged(page, korap.PAGE_SIZE, self.sample_size, self.seed)
        page = partial(fcs.fetch, self.client(self.address or fcs.ADDRESS), self.query, self.corpus_name)
        return self.paged(page, fcs.PAGE_SIZE, self.sample_size, self.seed)
