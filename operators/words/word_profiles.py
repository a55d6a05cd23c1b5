from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from operators.shared import references
from operators.shared.fetches import LOCAL, Fetches, service_parameters
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import is_sample
from workbench.linguistics.corpus.counting import contrasts, profiles
from workbench.linguistics.corpus.counting.profiles import MEASURES, Profile
from workbench.linguistics.corpus.search import collocates, writing
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.remarks import remarks
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.search.tree import WithCollocate
from workbench.linguistics.corpus.store.corpus import index_of
from workbench.linguistics.corpus.two_sides import finding_of
from workbench.process import TEXT, Choice, Input, Integer, Output, Pairs, Revision, Text
from workbench.process.questions import Item, Outlet, Question, Traceable
from workbench.process.usual_questions import lines_of
from workbench.wording import Message, counted, joined

SERVER, _OTHER = "server", " (other)"
_OVERVIEW = "META"
"""What a server calls the strongest collocates of all its other relations."""
WINDOW, PATTERN, DEPENDENCY = METHODS = ("window", "tag pattern", "dependency")
_COLUMNS = {
    **dict.fromkeys(["word", "relation", "related word"], Kind.NOMINAL),
    **dict.fromkeys(["frequency", "frequency of related word"], Kind.INTEGER),
    **dict.fromkeys(MEASURES, Kind.REAL),
}


def _local(*methods: str) -> dict[str, Any]:
    return {"data_source": [LOCAL], "method": methods or METHODS}


class WordProfiles(Fetches, Traceable):
    """Find the words that keep a word company: its collocates, as lemmas.

    logDice does not depend on the size of the corpus, and suits most purposes. Log likelihood favours frequent
    partners, and MI rare ones. MI is Sketch Engine's, which ignores the width of the window, so chance alone gives
    about 3. `MI by span` allows for the width, and is 0 by chance for frequent pairs. Of many rare pairs some score
    high by any measure, so the summary says how many of those listed may be chance.

    A tag pattern such as `[ADJA] _` or `_ ART? [NN|NE]` has `_` for the word and brackets around its partner; `?` marks
    what may be absent. With none given, usual ones for nouns are taken. In dependencies, `amod` is the word's
    adjective, and `~obj` the verb whose object it is.

    The hits of a concordance, such as the lines of one sense, have collocates too. Their logDice and MI need the *whole
    corpus*. A second word, or a second period at *other*, is set side by side with the first. There, `p` says whether a
    collocate accompanies more hits of one side than chance allows, by documents and for all collocates, as in Keyness.
    Concordances are compared by `per 100 hits`, since the one with more lines would have the higher logDice throughout.
    """

    key = "corpus:word_profiles"
    title = "Word Profiles"
    cites = (references.LOG_DICE, references.G2)
    icon = "profile"
    keywords = "collocations collocates word sketch wortprofil logdice cooccurrence"
    revisions = (
        Revision("0.2.0", "Queries take words by Unicode's rules, and each token's own lemma decides."),
        Revision("0.2.0", "With three words, near() bounds the distance of every pair, as DDC does."),
        Revision("0.2.0", "A server's strongest collocates are no longer listed twice."),
        Revision("0.2.0", "MI follows Sketch Engine. The former one is called 'MI by span'."),
    )

    corpus = Input(
        ExampleSet, needs=TEXT, takes_corpus=True, when={"data_source": [LOCAL]}, help="A corpus, or a concordance."
    )
    other = Input(
        ExampleSet,
        needs=TEXT,
        takes_corpus=True,
        optional=True,
        help="Another to compare with, such as a later period.",
    )
    whole_corpus = Input(
        ExampleSet, needs=TEXT, takes_corpus=True, optional=True, help="The corpus that a concordance came from."
    )
    profile = Output(ExampleSet, help="One row for each relation and collocate, the strongest first.")
    comparison = Output(ExampleSet, help="The collocates of both sides, from those of the first to those of the other.")
    query = Text("", example="power", help="The word, or any query as in Linguistic Query. A concordance needs none.")
    compare_with = Text("", example="force", when={"data_source": [LOCAL]}, help="Another word or query, if any.")
    number_of_results = Integer(20, at_least=1, help="Collocates for each relation.")
    method = Choice(WINDOW, METHODS, when={"data_source": [LOCAL]}, help="What makes two words partners.")
    words_before = Integer(5, at_least=0, at_most=100, when=_local(WINDOW), help="The window, within the sentence.")
    words_after = Integer(5, at_least=0, at_most=100, when=_local(WINDOW), help="The window, within the sentence.")
    patterns = Pairs(columns=("relation", "pattern"), when=_local(PATTERN), help="Patterns of tags, each with a name.")
    rank_by = Choice("logDice", MEASURES, when={"data_source": [LOCAL]}, help="The measure that orders them.")
    min_frequency = Integer(3, at_least=1, help="Pairs that are rarer are not listed.")
    data_source = Choice(
        LOCAL, (LOCAL, SERVER), help="The connected corpus, or a server of DWDS's wordprofile software."
    )
    address, refresh, timeout, fetched = service_parameters([SERVER], "There is no public one.")

    def check(self) -> None:
        if self.data_source == SERVER and not self.address:
            raise UserError("The server's 'address' is missing.")
        if self.data_source == SERVER and not self.query.strip():
            raise UserError("The query is empty. Type a word, such as power.")
        if self.data_source == LOCAL:
            for query in filter(str.strip, (self.query, self.compare_with)):
                parse_query(query)
            for _, pattern in self.patterns:
                collocates.parse_pattern(pattern)

    def caption(self) -> str:
        queries = [writing.caption_of(query) for query in (self.query, self.compare_with) if query.strip()]
        return Message("{query}: collocates", query=" / ".join(queries)) if queries else ""

    def headings(self, port: str) -> dict[str, str]:
        if port != "comparison" or not (self.query.strip() and self.compare_with.strip()):
            return {}
        sides = {"": writing.caption_of(self.query), "other ": writing.caption_of(self.compare_with)}
        names = ("frequency", profiles.SHARE, *MEASURES)
        return {side + name: f"{name}\n{query}" for side, query in sides.items() for name in names}

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        if self.data_source == SERVER:
            return None
        if port == "profile":
            is_other = item["word"].endswith(_OTHER) or item["word"] == self.compare_with.strip() != self.query.strip()
        elif column in ("relation", "related word", "difference", "p"):
            is_other = item["other frequency"] > item["frequency"]
        else:
            is_other = column.startswith("other ")
        rows = inputs.get("other", inputs["corpus"]) if is_other else inputs["corpus"]
        query = (self.compare_with.strip() if is_other else "") or self.query.strip()
        if rows.has_lines:
            query = writing.with_option(query, "#own") if query else writing.OWN_HITS
        return lines_of(rows, writing.with_collocate(query, self._collocate(item["related word"], item["relation"])))

    def _collocate(self, lemma: str, relation: str) -> WithCollocate:
        if self.method == WINDOW:
            return WithCollocate(lemma, (self.words_before, self.words_after))
        if self.method == DEPENDENCY:
            return WithCollocate(lemma, None, (relation,))
        patterns = self.patterns or collocates.USUAL_PATTERNS
        return WithCollocate(lemma, None, tuple(pattern for name, pattern in patterns if name == relation))

    def run(
        self, corpus: ExampleSet | None, other: ExampleSet | None, whole_corpus: ExampleSet | None
    ) -> tuple[ExampleSet, ExampleSet]:
        sides: list[Profile] = []
        searches: list[Search] = []
        rows: list[list[Any]] = []
        if self.data_source == SERVER:
            request = {name: self.settings[name] for name in ("address", "query", "number_of_results", "min_frequency")}
            fetched, day = self.kept(request, self._fetch)
            rows = [[self.query, *row, None] for row in fetched]  # A server gives no MI by span.
            facts: list[str] = [Message("fetched {day}", day=day)]
            if len(set(map(tuple, fetched))) < len(fetched):
                facts.append(Message("some collocates are listed twice: press 'refresh'"))
        else:
            assert corpus is not None
            asked = [(corpus, self.query)]
            if other is not None or self.compare_with.strip():
                asked.append((corpus if other is None else other, self.compare_with.strip() or self.query))
            names = [query.strip() or _commonest_hit(own) for own, query in asked]
            if len(names) > len(set(names)):
                names[1] += _OTHER
            facts = []
            for (own, query), name in zip(asked, names, strict=True):
                parsed = parse_query("*" if own.is_concordance and not query.strip() else query)
                searches.append(Search(own, parsed, self.context, needs_tags=self.method == PATTERN))
                sides.append(side := self._profile(searches[-1], whole_corpus, name, facts))
                rows += ([name, *row] for relation in side.relations for row in self._listed(side, relation))
        comparison = self._comparison(searches, sides, rows)
        listed = counted(len(comparison) or len(rows), "collocate")
        finding = finding_of(comparison.table["p"].to_numpy(), listed) if len(comparison) else listed
        table = _table(_COLUMNS, rows)
        ratios = table.table["log likelihood"].to_numpy()
        if len(sides) == 1 and (doubtful := profiles.count_by_chance(sides[0], ratios)):
            finding = Message("{words}, of which {count:,} may be chance", words=listed, count=doubtful)
        self.context.say(joined("; ", [finding, *dict.fromkeys(facts)]))
        return table, comparison

    @property
    def _partners(self) -> collocates.Partners:
        if self.method == WINDOW:
            return partial(collocates.in_window, before=self.words_before, after=self.words_after)
        if self.method == PATTERN:
            return partial(collocates.by_patterns, patterns=self.patterns or collocates.USUAL_PATTERNS)
        return collocates.by_dependencies

    def _profile(self, search: Search, whole: ExampleSet | None, name: str, facts: list[str]) -> Profile:
        rows, partners = search.corpus, self._partners
        if not rows.is_concordance:
            found = profiles.of_corpus(search, partners)
        elif whole is not None and whole.is_concordance:
            raise UserError("A concordance does not tell how frequent words are elsewhere. Connect the whole corpus.")
        else:
            found = profiles.of_lines(search, partners, whole, None if whole is None else index_of(whole, self.context))
        facts += [
            Message("{hits} for {query}", hits=counted(found.hits, "hit"), query=writing.caption_of(name)),
            *remarks(search, found.hits),
        ]
        if rows.is_concordance and not found.hits:
            facts.append(Message("in a concordance only the lines' own hits count"))
        if found.tokens is None:
            facts.append(Message("measured against the rest of the lines: connect the whole corpus for logDice and MI"))
        elif rows.is_concordance and is_sample(rows):
            facts.append(Message("the lines are a sample, so logDice is lower than for all hits"))
        return found

    def _measure(self, side: Profile) -> str:
        is_known = side.tokens is not None or self.rank_by not in ("logDice", "MI")
        return self.rank_by if is_known else "log likelihood"

    def _listed(self, side: Profile, relation: str) -> Iterator[list[Any]]:
        (partners, both), measures = side.relations[relation], side.measures(relation)
        order = np.argsort(-measures[self._measure(side)], kind="stable")
        for n in order[both[order] >= self.min_frequency][: self.number_of_results].tolist():
            name = side.names[partners[n]].as_py()
            yield [relation, name, both[n], side.frequencies(partners[n]), *(own[n] for own in measures.values())]

    def _comparison(self, searches: list[Search], sides: list[Profile], listed: list[list[Any]]) -> ExampleSet:
        """A collocate that a side lacks has no measure there, and comes at the other side's end."""
        are_lines = any(search.corpus.is_concordance for search in searches)
        measure = profiles.SHARE if are_lines else self.rank_by
        kinds = dict.fromkeys(["relation", "related word"], Kind.NOMINAL) | {
            "frequency": Kind.INTEGER,
            measure: Kind.REAL,
        }
        kinds |= {"other frequency": Kind.INTEGER, f"other {measure}": Kind.REAL, "difference": Kind.REAL}
        rows: list[list[Any]] = []
        for relation in dict.fromkeys(row[1] for row in listed) if len(sides) == 2 else ():
            words = list(dict.fromkeys(row[2] for row in listed if row[1] == relation))
            (one, first), (other, second) = (side.of_words(relation, words, measure) for side in sides)
            leads = np.where(one == 0, -1e12 - second, np.where(other == 0, 1e12 + first, first - second))
            order = np.argsort(-leads, kind="stable").tolist()
            rows += ([relation, words[n], one[n], first[n], other[n], second[n], first[n] - second[n]] for n in order)
        if not rows:
            return _table(kinds | {"p": Kind.REAL}, rows)
        unlisted = max(profiles.partner_count(sides, self.min_frequency) - len(rows), 0)
        p = contrasts.p_values(searches, self._partners, [(row[0], row[1]) for row in rows], unlisted)
        return _table(kinds, rows).with_columns({Attribute("p", Kind.REAL): p})

    def _fetch(self) -> list[list[Any]]:
        client, rows = self.client(self.address), []
        entries = client.json("/api/v1/tags", {"lemma": self.query, "pos": ""})
        for entry in entries:
            part_of_speech = f" ({entry['POS']})" if len(entries) > 1 else ""
            relations = [name for name in entry["Relations"] if name != _OVERVIEW]
            asked = {"lemma1": entry["Lemma"], "pos1": entry["POS"], "relations": relations}
            asked |= {"number": self.number_of_results, "min_freq": self.min_frequency, "order_by": "logDice"}
            for one in _collocates(client.json("/api/v1/profile", asked)):
                score = one["Score"]
                rows.append(
                    [
                        f"{one['Relation']}{part_of_speech}",
                        str(one["Lemma"]),
                        int(score["Frequency"]),
                        None,
                        float(score["logDice"]),
                        None,
                        None,
                    ]
                )
        return rows


def _table(kinds: dict[str, Kind], rows: list[list[Any]]) -> ExampleSet:
    return ExampleSet.of({Attribute(*pair): [row[n] for row in rows] for n, pair in enumerate(kinds.items())})


def _commonest_hit(rows: ExampleSet) -> str:
    return Counter(rows.strings("match")).most_common(1)[0][0] if rows.is_concordance and len(rows) else ""


def _collocates(reply: Any) -> Iterator[dict[str, Any]]:
    """Wherever they stand in the reply."""
    if isinstance(reply, dict) and "Score" in reply:
        yield reply
    elif isinstance(reply, dict | list):
        for part in reply.values() if isinstance(reply, dict) else reply:
            yield from _collocates(part)
