"""From the text of a query, in either language, to its tree."""

from workbench.errors import UserError
from workbench.linguistics.corpus.search import cql, ddc
from workbench.linguistics.corpus.search.tree import Query
from workbench.linguistics.language.spelling import normalize

LONGEST_QUERY = 100_000


def parse_query(text: str) -> Query:
    if len(text) > LONGEST_QUERY:
        raise UserError("The query is longer than {limit:,} characters.", limit=LONGEST_QUERY)
    if not text.strip():
        raise UserError("The query is empty. Type a word, such as power.")
    text = normalize(text).strip()
    cql.refuse_doubtful(text)
    return (cql.Parser if cql.is_cql(text) else ddc.Parser)(text).query()
