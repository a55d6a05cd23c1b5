"""The questions that one click asks of a corpus or of a concordance."""

from dataclasses import dataclass, replace

from workbench.linguistics.corpus.search import writing
from workbench.process.questions import Outlet, Question
from workbench.process.usual_questions import having, rows_of

_COUNT, _PROFILES, _BARS = "corpus:count_hits", "corpus:word_profiles", "corpus:bar_chart"
SAMPLE_SIZE, DECADE = 100, "10"


def word_list(corpus: Outlet) -> Question:
    return Question("corpus:word_list", {"corpus": corpus})


def n_grams(corpus: Outlet, words: int) -> Question:
    return Question("corpus:n_gram_list", {"corpus": corpus}, {"words_in_a_row": str(words)})


def key_words(corpus: Outlet, attribute: str, value: str) -> Question:
    """Against all the other texts."""
    part = rows_of(corpus, having(attribute, value))
    return Question("corpus:keyness", {"corpus": part, "reference": replace(part, port="unmatched example set")})


@dataclass(frozen=True)
class OfLines:
    """A concordance that has been sampled or filtered, or that came from elsewhere. Only its lines can be counted."""

    lines: Outlet
    corpus: Outlet | None

    def by_form(self) -> Question:
        return self.by_attribute("match")

    def by_attribute(self, name: str) -> Question:
        return Question(_BARS, {"example set": self.lines}, {"category": name})

    def by_decade(self, dates: str) -> Question:
        return Question(_BARS, {"example set": self.lines}, {"category": dates, "years_in_a_period": DECADE})

    def collocates(self) -> Question:
        return Question(_PROFILES, {"corpus": self.lines} | ({"whole corpus": self.corpus} if self.corpus else {}))

    def senses(self) -> Question:
        return Question("corpus:find_senses", {"example set": self.lines})

    def sample(self) -> Question:
        return Question("sample", {"example set input": self.lines}, {"sample_size": str(SAMPLE_SIZE)})


@dataclass(frozen=True)
class OfQuery(OfLines):
    """The hits of a query in a corpus. All of them are counted there, however many lines are shown."""

    corpus: Outlet
    query: str

    def _asked(self, key: str, port: str = "", **parameters: str) -> Question:
        return Question(key, {"corpus": self.corpus}, {"query": self.query} | parameters, port)

    def by_form(self) -> Question:
        return self.by_token("word form", 0)

    def by_token(self, what: str, position: int) -> Question:
        return self._asked(_COUNT, count_by=what, position=str(position))

    def by_attribute(self, name: str) -> Question:
        return self._asked(_COUNT, count_by="attribute of texts", attribute=name)

    def by_decade(self, dates: str) -> Question:
        return self._asked(_COUNT, count_by="period", years_in_a_period=DECADE)

    def over_time(self, other: str = "") -> Question:
        queries = [self.query, writing.in_same_texts(other, self.query)] if other else [self.query]
        asked = self._asked("corpus:frequency_over_time", query="; ".join(map(writing.without_semicolon, queries)))
        return replace(asked, numbers="frequencies")

    def dispersion(self) -> Question:
        return replace(self._asked("corpus:dispersion_plot"), numbers="documents")

    def collocates(self) -> Question:
        return self._asked(_PROFILES)

    def collocates_beside(self, other: str) -> Question:
        return self._asked(_PROFILES, "comparison", compare_with=writing.in_same_texts(other, self.query))

    def collocates_in(self, periods: list[tuple[str, str]]) -> Question:
        first, second = (writing.in_period(self.query, *period) for period in periods)
        return self._asked(_PROFILES, "comparison", query=first, compare_with=second)
