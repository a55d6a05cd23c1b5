"""The values of stored results, as plain lists. A frozen file's are kept beside it, as its own version read them."""

from support import bank_corpus, call


def columns(sheet):
    rows = getattr(sheet, "data", sheet)
    return {name: rows.values(name) for name in rows.attributes}


def values_of(collection):
    found = []
    for item in collection.items:
        # A map's places come from t-SNE, which rounding moves far.
        sheets = {title: sheet for title, sheet in item.sheets().items() if getattr(sheet, "kind", "") != "map"}
        found.append({str(title): columns(sheet) for title, sheet in sheets.items()})
    if len(collection.items) == 1 or collection.items[0].type_name != "example set":
        return found
    for place in (*range(1, 9), 10, 11):
        found[place]["applied"] = columns(call("apply_model", collection.items[place], bank_corpus(4)))
    rows = collection.items[0]
    found[0]["layers"] = {
        "words": rows.tokens.words_of(0) + rows.tokens.words_of(len(rows) - 1),
        "starts": rows.tokens.starts.tolist(),
        "lemmas": rows.tokens.lemmas.at(slice(None)),
        "weights": rows.vectors.matrix(weighted=True).toarray().ravel().tolist(),
    }
    return found
