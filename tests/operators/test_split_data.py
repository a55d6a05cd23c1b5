import pytest
from support import apply, bank_corpus, table

from workbench.errors import UserError


def parts(examples, name, **settings):
    return [part.values(name) for port, part in apply("split_data", examples, **settings).items() if port != "summary"]


def test_every_row_is_in_one_part_and_documents_stay_together():
    ids = parts(bank_corpus(), "size", partitions=(0.5, 0.3, 0.2))
    assert list(map(len, ids)) == [30, 18, 12]
    assert sorted(ids[0] + ids[1] + ids[2]) == list(range(60))
    assert all(part == sorted(part) and all(row ^ 1 in part for row in part) for part in ids)
    assert ids != parts(bank_corpus(), "size", partitions=(0.5, 0.3, 0.2), local_random_seed=1)


def test_linear_sampling_keeps_the_order():
    assert parts(table(n=list(range(10))), "n", sampling_type="linear sampling", partitions=(7, 3)) == [
        list(range(7)),
        [7, 8, 9],
    ]


def test_a_label_keeps_its_shares():
    assert [part.count("rare") for part in parts(table(label=["rare"] * 10 + ["common"] * 90), "label")] == [8, 2]


def test_no_part_stays_empty():
    assert sorted(map(len, parts(table(document=["a"] * 99 + ["b"]), "document", partitions=(0.999, 0.001)))) == [1, 99]


def test_one_document_is_split_only_on_request():
    rows = table(document=["a"] * 10)
    with pytest.raises(UserError, match=r"1 document cannot be split.*keep documents together"):
        parts(rows, "document")
    assert list(map(len, parts(rows, "document", keep_documents_together=False))) == [8, 2]
