"""Each figure of a worked answer against its process. Those of lessons 3 and 4 need a model, and stand in `senses/`."""

from collections import Counter

import pytest
from support import lesson


def test_concordances():
    study, answer = lesson("1_concordances")
    lines = study.run()[0].table.to_pylist()
    before = Counter(line["text"][: line["start"]].lower().split()[-1] for line in lines if line["start"])
    (first, _), (second, times) = before.most_common(2)
    assert f"{len(lines)} lines" in answer
    assert f"After '{first} bank' it is '{second} bank' or its plural, {times} times" in answer
    assert {line["match"].lower() for line in lines} == {"bank", "banks", "bank's"}
    assert any(line["date"].startswith("1805") and "both banks of the Ohio" in line["text"] for line in lines)


def test_collocations_and_keyness():
    study, answer = lesson("2_collocations_and_keyness")
    profile, key_words = study.run()
    (first, second), times = profile.values("related word")[:2], profile.values("frequency")[0]
    assert f"'{first}' ({times} times) and '{second}'" in answer
    by_mi = study.set("Word Profiles", rank_by="MI").run()[0].table.to_pylist()[0]
    assert f"By MI '{by_mi['related word']}', which is there only {by_mi['frequency']} times" in answer
    words, p = key_words.values("word"), key_words.values("p")
    assert (
        "Since 1945 '{}', '{}' and '{}'; before, '{}', '{}', '{}' and '{}'".format(*words[:3], *words[:-5:-1]) in answer
    )
    assert max(*p[:3], *p[-4:]) < 0.05


def test_judging_a_model():
    study, answer = lesson("5_judging_a_model")
    few, many = ([one.logged() for one in study.set("LDA", number_of_topics=n).run()] for n in (5, 40))
    held_out, training, *of_many = (f"{round(one['perplexity'], -1):,.0f}" for one in (*few[:2], *many[:2]))
    assert f"About {held_out} held out, and {training} on the training lines" in answer
    assert f"about {of_many[1]}, but the held-out one only to {of_many[0]}" in answer
    assert many[2]["coherence"] < few[2]["coherence"] / 2


def test_comparing_varieties():
    study, answer = lesson("6_comparing_varieties")
    model, tests = study.run()[:2]
    (test,) = tests.table.to_pylist()
    assert test["p"] == pytest.approx(0.9, abs=0.05)
    assert f"in {test['documents']} addresses, but only {test['authors']} presidents" in answer
    leaning = {row["word"]: row["typical of"] for row in model.adapted_words().table.to_pylist()[:20]}
    assert {leaning[word] for word in ("freedom", "federal", "spending", "iraq", "thank")} == {"Republicans"}
    assert {leaning[word] for word in ("rights", "administration")} == {"Democrats"}
