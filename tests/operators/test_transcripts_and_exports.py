"""What a program has put around the words is no word: time codes, stamps, labels and markup."""

import json

import docx
import pytest
from support import apply, call, corpus, table

TURNS = [
    ("Anna", "We should go to the market."),
    ("Ben", "That is not what she said."),
    ("Anna", "You know how it is here."),
    ("Ben", "They have never been there."),
    ("Anna", "We could ask him later."),
    ("Ben", "It was the best day."),
]
SPEAKERS, SAID = map(list, zip(*TURNS, strict=True))


def read(path, content=None, *inputs, **settings):
    if content is not None:
        path.write_text(content, "utf-8")
    return apply("corpus:read_corpus", *inputs, path=path, **settings)


def rows_of(path, content=None, **settings):
    return read(path, content, **settings)["example set"]


def laid_out(form):
    return "".join(form.format(n=n, who=who, said=said) for n, (who, said) in enumerate(TURNS, 1))


@pytest.mark.parametrize("ending", [".txt", ".docx", ".md", ".html"])
@pytest.mark.parametrize(
    "form",
    ["{who}: {said}", "{who}: {said} #00:00:0{n}-3#", "[00:00:0{n}] {who}: {said}", "{who} (0:00:0{n}): {said}"],
)
def test_an_interview_reads_alike_in_every_format(tmp_path, ending, form):
    path = tmp_path / f"talk{ending}"
    if ending == ".docx":
        document = docx.Document()
        for line in laid_out(form + "\n").splitlines():
            document.add_paragraph(line)
        document.save(path)
    else:
        path.write_text(laid_out(f"<p>{form}</p>" if ending == ".html" else form + "\n\n"), "utf-8")
    rows = rows_of(path)
    assert (rows.values("speaker"), rows.values("text")) == (SPEAKERS, SAID)


@pytest.mark.parametrize(
    "form",
    [
        "{who}  0:0{n}\n{said}\n\n",
        "{who} (00:0{n}):\n{said}\n\n",
        "00:00:0{n} {who}\n{said}\n",
        "[{who}] 14:30:0{n}\n{said}\n\n",
        "00:00:0{n}:00 - 00:00:0{n}:24\n{who}\n{said}\n\n",
        "{who} [00:00:0{n}] {said}\n\n",
        "[00:00:0{n}]\n{who}: {said}\n\n",
        "{n}\n00:00:0{n}.000 --> 00:00:0{n}.900\n{who}: {said}\n\n",
        "{n}\n0:0:{n}.0 --> 0:0:{n}.9\n<v {who}>{said}</v>\n\n",
    ],
)
def test_each_turn_is_read_once_wherever_its_time_stands(tmp_path, form):
    rows = rows_of(tmp_path / "a.txt", laid_out(form))
    assert (rows.values("speaker"), rows.values("text")) == (SPEAKERS, SAID)


def test_an_answer_may_have_many_paragraphs(tmp_path):
    content = 2 * ("Interviewer: And then?\n\nMaria: " + "\n\n".join(SAID) + "\n\n")
    assert rows_of(tmp_path / "a.txt", content).values("speaker") == ["Interviewer", "Maria"] * 2


@pytest.mark.parametrize(
    "form",
    [
        "{who} 3:1{n}\n{said}\n\n",
        "It took (2:01:0{n}), and {said}\n\n",
        "Meaning: {said}\n\nExample: {said}\n\n",
        "{said} We met at 10:0{n}.\n\n",
        "[3:1{n}] {said}\n\n",
        "Full text: {said}\n\n",
    ],
)
def test_verses_and_times_of_day_are_text(tmp_path, form):
    (text,) = rows_of(tmp_path / "a.txt", laid_out(form)).values("text")
    assert text.split() == laid_out(form).split()


@pytest.mark.parametrize(
    ("name", "heading", "cue"),
    [
        ("a.srt", "", "{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{said}\n\n"),
        ("a.txt", "", "{n}\n00:00:0{n},000 --> 00:00:0{n},900\n<i>{said}</i>\n\n"),
        (
            "a.vtt",
            "WEBVTT\nKind: captions\n\nNOTE by hand\n\n",
            "cue-{n}\n00:0{n}.000 --> 00:0{n}.900 align:start\n{said}\n\n",
        ),
    ],
)
def test_subtitles_give_their_sentences(tmp_path, name, heading, cue):
    halves = cue.format(n=7, said="It goes") + cue.format(n=8, said="on here.")
    rows = rows_of(tmp_path / name, heading + laid_out(cue) + halves)
    assert rows.values("text")[0].split() == " ".join([*SAID, "It goes on here."]).split()
    assert len(call("corpus:linguistic_query", rows, query='"goes on"')) == 1


def test_a_hit_keeps_its_id_when_time_codes_are_left_out(tmp_path):
    path, content = tmp_path / "a.txt", laid_out("[00:00:0{n}] {who}: {said} [00:00:1{n}] Yes.\n\n")
    each = (rows_of(path, content, format=kind) for kind in ("auto", "plain text"))
    ids = [call("corpus:linguistic_query", rows, query="{market, yes, best}").values("id") for rows in each]
    assert ids[0] == ids[1] != []


@pytest.mark.parametrize(
    "stamp",
    [
        *("1{n}.03.2021 14.00 - ", "[1{n}.03.2021 14.00.00] ", "1{n}.3.2021 klo 14.00 - ", "1{n}/03/2021 à 14:00 - "),
        *("1{n}.03.21, 2:00 nachm. - ", "2021/3/1{n} 下午2:00 - ", "1{n}.03.21, 14:00:00: ", "[14:00, 1{n}/03/2021] "),
    ],
)
@pytest.mark.parametrize("title", ["", "Chat 7\n\n"])
def test_a_chat_is_dated_in_any_locale(tmp_path, stamp, title):
    rows = rows_of(tmp_path / "a.txt", title + laid_out(stamp + "{who}: {said}\n"))
    assert (rows.values("author")[-6:], rows.values("text")[-6:]) == (SPEAKERS, SAID)
    assert rows.values("date")[-6:] == [f"2021-03-1{n}T14:00" for n in range(1, 7)]


def test_a_clitic_before_its_host_is_a_word_of_that_token(tmp_path):
    content = (
        "@UTF8\n@Begin\n@Languages:\tfra\n@Participants:\tMOT Mother\n@ID:\tfra|x|MOT|||||Mother|||\n"
        "*MOT:\tc'est prévu .\n%mor:\tpro:dem|ce$v:aux|être&PRES&3s part|pré-voir&PP .\n"
        "*MOT:\tnon c'est là .\n%mor:\tco|non pro:dem|ce$v:exist|être&PRES&3s adv|là .\n@End\n"
    )
    rows = rows_of(tmp_path / "a.cha", content)
    hits = {lemma: call("corpus:linguistic_query", rows, query=f'[lemma="{lemma}"]') for lemma in ("ce", "prévoir")}
    assert (hits["ce"].values("match"), hits["prévoir"].values("match")) == (["c'est"] * 2, ["prévu"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml", "<text>He <change><selection>go</selection><tag><correct>goes</correct></tag></change> home.</text>"),
        ("a.txt", "<#> He <}> <-> go </-> <+> goes </+> </}> home."),
        ("a.txt", "<Student ID: 12>\n<L1: German>\n\nHe go home."),
    ],
)
def test_only_the_learners_words_are_read(tmp_path, name, content):
    assert rows_of(tmp_path / name, content).values("text") == ["He go home."]


def test_messages_from_facebook_have_their_letters_author_and_date(tmp_path):
    fields = {"sender_name": "Jürgen", "content": "Schöne Grüße aus München"}
    message = {name: value.encode().decode("latin-1") for name, value in fields.items()}
    rows = rows_of(tmp_path / "a.json", json.dumps({"messages": [message | {"timestamp_ms": 1579294140000}]}))
    assert [rows.values(name)[0] for name in ("author", "text", "date")] == [*fields.values(), "2020-01-17T20:49"]


def test_a_post_may_be_only_its_title_and_a_notice_is_no_post(tmp_path):
    posts = [{"title": "Why not go?", "selftext": ""}, {"body": "[removed]"}, {"body": "Just go."}]
    content = "\n".join(json.dumps(post | {"created_utc": 1615370400}) for post in posts)
    assert rows_of(tmp_path / "a.jsonl", content).values("text") == ["Why not go?", "Just go."]


@pytest.mark.parametrize(
    ("other", "date", "is_unclear"),
    [("03/25/2021", "2021-03-05", False), ("25/03/2021", "2021-05-03", False), ("04/06/2021", "2021-05-03", True)],
)
def test_the_files_of_a_corpus_have_one_order_of_day_and_month(tmp_path, other, date, is_unclear):
    for name, written in (("a", "03/05/2021"), ("b", other)):
        (tmp_path / f"{name}.json").write_text(json.dumps({"date": written, "text": SAID[0]}))
    outputs = read(tmp_path)
    assert (outputs["example set"].values("date")[0], "day first" in outputs["summary"]) == (date, is_unclear)


@pytest.mark.parametrize(("stated", "kept"), [("Turkish", True), ("English", False)])
def test_a_learners_first_language_is_not_that_of_the_essays(tmp_path, stated, kept):
    for name in "ab":
        (tmp_path / f"{name}.txt").write_text(" ".join(SAID))
    dates = {"date digitised": ["2020-01-01"] * 2, "Schuljahr": [10, 11], "date written": ["2010-06-15"] * 2}
    outputs = read(tmp_path, None, table(file=list("ab"), language=[stated] * 2, **dates))
    rows = outputs["example set"]
    assert (rows.values("language"), rows.values("date")) == (["en"] * 2, ["2010-06-15"] * 2)
    assert ("stated language" in rows) == ("stated language" in outputs["summary"]) == kept


def test_html_in_a_table_is_read_as_what_it_shows(tmp_path):
    cells = ["<p>Tom &amp; Jerry<br>ran <script> <a@b.org> if a<b and c>d.</p>", "Is <P> < b & c > d?"]
    lines = (f"Wed Mar 1{n} 10:00:00 +0000 2021,{cell}\n" for n, cell in enumerate(cells))
    (path := tmp_path / "a.csv").write_text("created_at,text\n" + "".join(lines))
    rows = call("read_csv", csv_file=path, remove_html=True)
    assert rows.values("text") == ["Tom & Jerry\nran <script> <a@b.org> if a<b and c>d.", cells[1]]
    assert rows.values("created_at") == ["2021-03-10T10:00", "2021-03-11T10:00"]
    saved = apply("read_csv", csv_file=path, remove_html=False)
    assert saved["output"].values("text") == cells
    assert "HTML counts as words in 1 row" in saved["summary"]


def test_a_line_of_rolling_captions_counts_once(tmp_path):
    cues = ["we<00:00:01.000><c> go</c>", "we go\nto<00:00:02.000><c> town</c>", "to town\nnow"]
    content = "WEBVTT\n\n" + "".join(f"00:0{n}.000 --> 00:0{n}.900\n{cue}\n\n" for n, cue in enumerate(cues))
    assert rows_of(tmp_path / "a.vtt", content).values("text")[0].split() == "we go to town now".split()


def test_a_header_in_angle_brackets_takes_nothing_else_with_it(tmp_path):
    rows = rows_of(tmp_path / "a.txt", "<Place: Leeds>\n<Year: 2019>\n\n" + laid_out("{who}: {said} <3 ->\n\n"))
    assert (rows.values("speaker"), rows.values("text")) == (SPEAKERS, [f"{said} <3 ->" for said in SAID])


def subtitles(cues):
    return "WEBVTT\n\n" + "".join(f"00:{n:02}.000 --> 00:{n:02}.900\n{cue}\n\n" for n, cue in enumerate(cues))


@pytest.mark.parametrize(
    "cues",
    [
        ["\n".join(SAID[max(n - 1, 0) : n + 1]) for n in range(6)],
        ["\n".join(SAID[max(n - 2, 0) : n + 1]) for n in range(6)],
        [" ".join(line.split()[: n + 1]) for line in SAID for n in range(len(line.split()))],
        [line.replace(word, f"<u>{word}</u>", 1) for line in SAID for word in line.split()],
        [line.replace(" ", "&nbsp;").replace("W", "&#87;") for line in SAID],
    ],
)
def test_captions_give_each_word_once(tmp_path, cues):
    assert rows_of(tmp_path / "a.vtt", subtitles(cues)).values("text")[0].split() == " ".join(SAID).split()


def test_what_is_said_again_in_ordinary_subtitles_stays(tmp_path):
    cues = [*SAID, "No.", "No.", "No. Never."]
    assert rows_of(tmp_path / "a.vtt", subtitles(cues)).values("text")[0].split() == " ".join(cues).split()


@pytest.mark.parametrize("form", ["0:0{n}\n{said}\n", "0:00:0{n}.000,0:00:0{n}.900\n{said}\n\n"])
def test_a_time_in_a_line_of_its_own_is_no_word(tmp_path, form):
    assert rows_of(tmp_path / "a.txt", laid_out(form)).values("text")[0].split() == " ".join(SAID).split()


def test_the_hours_of_a_diary_stay(tmp_path):
    assert "6:30" in rows_of(tmp_path / "a.txt", laid_out("{n}:30\n{said}\n\n")).values("text")[0]


@pytest.mark.parametrize(
    ("label", "name", "times"),
    [
        ("Eva Roth (she/her)", "Eva Roth", 4),
        ("Roth, Eva", "Roth, Eva", 4),
        ("iPad", "iPad", 4),
        ("Eva Roth",) * 2 + (1,),
    ],
)
def test_a_further_speaker_keeps_her_words(tmp_path, label, name, times):
    turns = [f"{who}: {said}" for who, said in TURNS * 2] + [f"{label}: I agree, {n}." for n in range(times)]
    rows = rows_of(tmp_path / "a.vtt", subtitles(turns))
    assert rows.values("speaker")[11:13] == ["Ben", name]
    assert rows.values("text")[11] == SAID[-1]


def test_a_frequency_list_needs_no_header(tmp_path):
    counts = "the\t900\nof\t500\nand\t480\nto\t300\n"
    for header, rows in (("", 4), ("word\tcount\n", 4), ("word\t1990\n", 4), ("a\t1200\n", 5)):
        (tmp_path / "a.tsv").write_text(header + counts, "utf-8")
        assert len(call("read_csv", csv_file=tmp_path / "a.tsv")) == rows


def test_append_says_how_many_texts_its_inputs_share():
    rows = corpus("one", "two", "three", id=["a", "b", "c"])
    assert "has 1 of them too" in apply("append", [rows.take([0, 1]), rows.take([1, 2])])["summary"]
    assert "too" not in apply("append", [rows, corpus("four", id=["a"])])["summary"]


def test_numbered_speakers_may_stand_in_brackets_but_the_parts_of_a_song_are_none(tmp_path):
    def named(*names):
        return rows_of(tmp_path / "a.txt", "".join(f"[{names[n % 2]}]: {said}\n" for n, said in enumerate(SAID)))

    assert named("SPEAKER_00", "SPEAKER_01").values("text") == SAID
    assert "speaker" not in named("Verse", "Chorus")


def test_short_answers_under_their_times_are_no_speakers(tmp_path):
    lines = [line for said in SAID for line in (said, "Yeah", "Okay")]
    rows = rows_of(tmp_path / "a.txt", "".join(f"00:00:{n:02}\n{line}\n\n" for n, line in enumerate(lines)))
    assert rows.values("text")[0].split() == " ".join(lines).split()


def test_a_song_keeps_its_repeated_subtitles(tmp_path):
    cues = [line for line in SAID for _ in range(3)]
    assert rows_of(tmp_path / "a.vtt", subtitles(cues)).values("text")[0].split() == " ".join(cues).split()


def test_several_numbers_in_the_first_row_name_its_columns(tmp_path):
    (tmp_path / "a.csv").write_text("word,18,24\nthe,17,3\nof,9,1\nand,7,2\nto,2,8\n", "utf-8")
    assert call("read_csv", csv_file=tmp_path / "a.csv").attribute_names() == ["word", "18", "24"]
