"""The services, against local servers. Their replies are reconstructed from documentation, or are published samples."""

import base64
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import keyring
import pytest
from support import apply, call, chain, dwds_export, shared

from workbench.engine.cache import Cache
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.linguistics.services import client
from workbench.process import rmp, saving
from workbench.process.saving import save

QUERY = "corpus:linguistic_query"


@pytest.fixture
def serve(monkeypatch):
    """Starts a server that answers with `reply(parameters)`: a body, or a status, a body and headers."""
    servers = []
    monkeypatch.setattr(keyring, "get_password", lambda service, host: None)

    def start(reply):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                asked = {name: "|".join(values) for name, values in parse_qs(urlsplit(self.path).query).items()}
                server.requests.append(asked := asked | {"path": urlsplit(self.path).path} | dict(self.headers))
                status, body, headers = answer if isinstance(answer := reply(asked), tuple) else (200, answer, {})
                self.send_response(status)
                for header in headers.items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.requests, server.address = [], f"http://127.0.0.1:{server.server_port}"
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def ask(tmp_path):
    def outputs(server, source, query="Haus", **settings):
        return apply(QUERY, data_source=source, address=server.address, query=query, fetched=tmp_path / "f", **settings)

    return outputs


def dstar(total, most=40):
    def hit(number):
        words = [("Das", "die", "ART"), ("Haus", "Haus", "NN"), (str(number), str(number), "CARD"), (".", ".", "$.")]
        tokens = [
            {"w": w, "l": lemma, "p": p, "ws": str(int(w != ".")), "hl_": int(w == "Haus")} for w, lemma, p in words
        ]
        meta = {"date_": "1901-02-03", "textClass": "Belletristik:Roman", "bibl": f"Buch {number}", "page_": 6}
        return {"ctx_": [["Davor", "."], tokens, ["Danach", "."]], "meta_": meta}

    def reply(asked):
        first = int(asked["start"]) - 1
        return {
            "nhits_": str(total),
            "hits_": list(map(hit, range(first, min(first + min(int(asked["limit"]), most), total)))),
        }

    return reply


def korap(total):
    def reply(asked):
        numbers = range(int(asked["offset"]), min(int(asked["offset"]) + int(asked["count"]), total))
        snippet = '<span class="context-left">A &amp; </span><span class="match"><mark>{}</mark></span>'
        return {
            "meta": {"totalResults": total},
            "matches": [{"matchID": f"m{n}", "snippet": snippet.format(n)} for n in numbers],
        }

    return reply


def sample(name):
    return shared(f"formats/samples/{name}").read_text(encoding="utf-8")


def test_dwds_is_paged_and_gives_the_usual_concordance(serve, ask):
    server = serve(dstar(90))
    lines = ask(server, "DWDS", corpus_name="dta", extract_tags=True)["example set"]
    assert lines.values("text") == [f"Davor. Das Haus {number}. Danach." for number in range(90)]
    assert list(lines.attributes)[:11] == "id document text match start end date genre author title source".split()
    first = lines.table.to_pylist()[0]
    assert [first[name] for name in ("match", "date", "genre", "page", "tags")] == [
        "Haus",
        "1901-02-03",
        "Belletristik",
        "6",
        "ART NN CARD $.",
    ]
    assert "lemmas" not in lines
    assert [(one["path"], one["start"]) for one in server.requests] == [
        ("/dta/dstar.perl", n) for n in ("1", "41", "81")
    ]
    assert server.requests[0]["q"] == "Haus #sep #cntxt 1"
    assert re.fullmatch(r"latent-workbench/[\d.]+", server.requests[0]["User-Agent"])


def test_dwds_shuffles_for_a_sample(serve, ask):
    server = serve(dstar(10**6))
    assert "sampled from 1,000,000" in ask(server, "DWDS", sample_size=10, local_random_seed=5)["summary"]
    assert [one["q"] for one in server.requests] == ["Haus #sep #cntxt 1 #random[5]"]
    with pytest.raises(UserError, match=r"1,000,000 hits\. Set a sample size"):
        ask(server, "DWDS")


@pytest.mark.parametrize(
    ("option", "sent"),
    [
        ("#asc_date[1900,1950]", "#asc_date[1900,1950-12-31]"),
        ("#DESC_DATE [ , 1952-02 ]", "#DESC_DATE [ ,1952-02-29]"),
        ("#less_by[date,1900,'1950']", "#less_by[date,1900,1950-12-31]"),
        ("#date[1950]", "#asc_date[1950,1950-12-31]"),
        ("#date[1950-04]", "#asc_date[1950-04,1950-04-30]"),
        *((same, same) for same in ("#asc_date[1950]", "#asc_date[1950,]", "#asc_date[1900,1950-06-01]")),
        *((same, same) for same in ("#date[1950-06-01]", "#asc_size[5,20]", "#has[page,1950]")),
    ],
)
def test_dwds_is_asked_for_the_whole_of_the_last_year_or_month(serve, ask, option, sent):
    server = serve(dstar(1))
    assert "refresh" not in ask(server, "DWDS", f"Haus {option}")["summary"]
    assert server.requests[0]["q"] == f"Haus {sent} #sep #cntxt 1"


def test_a_sample_of_one_year_at_dwds_is_not_its_first_days(serve, ask):
    lines = ask(serve(dstar(1000, most=500)), "DWDS", "Haus #date[1950]", sample_size=20)["example set"]
    assert max(int(source.split()[1]) for source in lines.values("source")) > 500


def test_a_reply_that_an_older_version_kept_replays_and_says_what_it_lacks(serve, ask, tmp_path):
    server, queries = serve(dstar(2)), ("Haus", "Haus #asc_date[1900,1950]")
    fetched = [ask(server, "DWDS", query)["example set"] for query in queries]
    (tmp_path / "f").write_text((tmp_path / "f").read_text().replace(', "version": 2', ""))
    replayed = [ask(server, "DWDS", query) for query in queries]
    assert [one["example set"].table for one in replayed] == [one.table for one in fetched]
    assert ["press 'refresh'" in one["summary"] for one in replayed] == [False, True]
    assert len(server.requests) == 2


def test_a_sample_of_korap_is_drawn_from_all_hits(serve, ask):
    lines = ask(serve(korap(5000)), "KorAP", sample_size=30)["example set"]
    numbers = list(map(int, lines.values("match")))
    assert len(set(numbers)) == 30
    assert 1700 < sum(numbers) / 30 < 3300
    assert lines.values("text")[0] == f"A & {numbers[0]}"


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((403, "<html>bot</html>", {}), "refuses this program.*permission.*Read DWDS Export"),
        ("<html>Are you a person?</html>", "a web page instead of data"),
        ((500, "<pre>syntax error at &quot;(&quot;</pre>", {}), r'does not accept the query: syntax error at "\("'),
        ({"error_": "parse error", "nhits_": 0}, "parse error"),
        ((404, "no", {}), "status 404"),
        ([1, 2], "unknown form"),
        ((429, "", {"Retry-After": "7200"}), "120 minutes"),
        ((503, "", {"Retry-After": "0"}), "too busy"),
    ],
)
def test_what_goes_wrong_is_said_plainly(serve, ask, tmp_path, reply, message):
    with pytest.raises(UserError, match=message):
        ask(serve(lambda asked: reply), "DWDS")
    assert not (tmp_path / "f").exists()


def test_retry_after_is_obeyed(serve, ask):
    times = []

    def reply(asked):
        times.append(time.monotonic())
        return korap(1)(asked) if len(times) > 1 else (429, "", {"Retry-After": "1"})

    assert len(ask(serve(reply), "KorAP")["example set"]) == 1
    assert times[1] - times[0] >= 1


def test_a_silent_server_times_out(serve, ask):
    with pytest.raises(UserError, match="did not answer within 1 seconds"):
        ask(serve(lambda asked: time.sleep(2)), "KorAP", timeout=1)


def test_a_token_goes_to_its_own_host_only_and_into_no_file(serve, ask, monkeypatch, tmp_path):
    server = serve(korap(1))
    monkeypatch.setenv("WORKBENCH_TOKEN_KORAP_EXAMPLE", "other")
    ask(server, "KorAP", "a")
    monkeypatch.setattr(keyring, "get_password", lambda service, host: {"127.0.0.1": "me:secret"}.get(host))
    ask(server, "KorAP", "b")
    monkeypatch.setenv("WORKBENCH_TOKEN_127_0_0_1", "secret")
    ask(server, "KorAP", "c")
    basic = "Basic " + base64.b64encode(b"me:secret").decode()
    assert [one.get("Authorization") for one in server.requests] == [None, basic, "Bearer secret"]
    assert "secret" not in (tmp_path / "f").read_text()
    assert (client._token("https://korap.example"), client._token("http://korap.example")) == ("other", "")
    assert client._token("https://korap-example") == ""
    with pytest.raises(UserError, match="password"):
        client.check_address("https://me:secret@korap.example")


def test_hits_replay_offline_until_they_are_refreshed(serve, tmp_path):
    totals = [3, 5]
    server = serve(lambda asked: korap(totals[0])(asked))
    process = chain(
        (QUERY, {"query": "Haus", "data_source": "KorAP", "address": server.address}), path=tmp_path / "a.rmp"
    )
    with pytest.raises(UserError, match=r"would contact http://127\.0\.0\.1"):
        Run(process).execute()
    assert len(Run(process, grants=["contact"]).execute()["result 1"].value) == totals.pop(0)
    (tmp_path / "copy").mkdir()
    process = saving.save(process, tmp_path / "copy/b.rmp") or saving.load(tmp_path / "copy/b.rmp")
    assert len(Run(process).execute()["result 1"].value) == 3
    assert len(server.requests) == 1
    process.graph.nodes[0].parameters["refresh"] = "now"
    assert len(Run(process, grants=["contact"]).execute()["result 1"].value) == 5
    assert b"Haus" in rmp.serialize(process)


def test_the_published_replies_of_korap(serve, ask):
    def play(name, query, **settings):
        reply = json.loads(sample(f"korap/{name}.json"))
        body = reply.get("json", reply)
        server = serve(
            lambda asked: (reply.get("status", 200), body if asked["offset"] == "0" else body | {"matches": []}, {})
        )
        return ask(server, "KorAP", query, **settings)

    line = play("wrapped-page1", "der")["example set"].table.to_pylist()[0]
    assert [line[name] for name in ("match", "title", "date", "date_of")] == [
        "der",
        "Italienische Reise",
        "1982",
        "edition",
    ]
    assert line["text"].startswith("das Stift Waldsassen")
    assert play("search-flat", "fein")["example set"].values("match")[0] == "fein"
    assert play("wrapped-no-hits", "x")["summary"].startswith("no hits")
    assert "timed out" in play("wrapped-timeout", "y", sample_size=1)["summary"]
    for name, message in (("wrapped-syntax-error", "unbalanced"), ("search-fields-no-snippet", "without their text")):
        with pytest.raises(UserError, match=message):
            play(name, name)


@pytest.mark.parametrize(
    ("name", "query", "hit"),
    [("sru12", "cat", "cat"), ("sru20", "cat", "användning"), ("sru20-fcsql", "[a]", "användning")],
)
def test_the_replies_in_the_specification_of_fcs(serve, ask, name, query, hit):
    body = sample(f"fcs/op-searchretrieve-{name}-response.xml")
    prefixes = "".join(f' xmlns:{prefix}="urn:{prefix}"' for prefix in ("sruResponse", "fcs", "hits", "adv"))
    body = body if "xmlns" in body else body.replace("Response>", f"Response{prefixes}>", 1)  # It leaves them out.
    server = serve(lambda asked: body if asked["startRecord"] == "1" else "<searchRetrieveResponse/>")
    lines = ask(server, "CLARIN-FCS", query, extract_lemmas=True)["example set"]
    assert lines.values("match") == [hit]
    assert ("queryType" in server.requests[0]) == ("lemmas" in lines) == (query == "[a]")


def bbaw(*sentences):
    """Each token in brackets is marked by itself, and every record has the `pid` of the corpus."""
    records = "".join(
        '<record><Resource pid="hdl:kern"><ResourceFragment ref="https://corpus.example/?q=x">'
        f"<Result>{sentence.replace('[', '<Hit>').replace(']', '</Hit>')}</Result>"
        "</ResourceFragment></Resource></record>"
        for sentence in sentences
    )
    total = f"<numberOfRecords>{len(sentences)}</numberOfRecords>"
    return lambda asked: f"<searchRetrieveResponse>{total}{records}</searchRetrieveResponse>"


@pytest.mark.parametrize(
    ("query", "sentence", "hit"),
    [
        ('"altes Haus"', "Ein [altes] [Haus] steht.", "altes Haus"),
        ('[lemma="Haus"] [pos="PUNCT"]', "Das [Haus][,] das steht.", "Haus,"),
        ("Haus", "[Haus] an [Haus].", "Haus"),
        ("Haus AND See", "Das [Haus] am [See].", "Haus"),
        ("Haus prox/distance<3 See", "Das [Haus] am [See].", "Haus am See"),
        ('[lemma="Haus"] []{0,2} [lemma="See"]', "Das [Haus] am [See].", "Haus am See"),
        ("Haus", "Nichts ist markiert.", ""),
    ],
)
def test_a_hit_of_fcs_has_all_its_tokens(serve, ask, query, sentence, hit):
    lines = ask(serve(bbaw(sentence)), "CLARIN-FCS", query)["example set"]
    assert (lines.values("text"), lines.values("match")) == ([re.sub(r"[][]", "", sentence)], [hit])


def test_lines_of_fcs_share_a_document_only_if_they_share_a_sentence(serve, ask):
    outputs = ask(serve(bbaw("[Haus] an Haus.", "Haus an [Haus].", "Ein [Haus].")), "CLARIN-FCS")
    first, second, third = outputs["example set"].values("document")
    assert first == second != third
    assert set(outputs["example set"].values("source")) == {"hdl:kern"}
    assert "refresh" not in outputs["summary"]


def test_a_diagnostic_of_fcs_is_an_error_whatever_the_status(serve, ask):
    body = (
        "<searchRetrieveResponse><diagnostic><message>Query too complex</message></diagnostic></searchRetrieveResponse>"
    )
    with pytest.raises(UserError, match="too complex"):
        ask(serve(lambda asked: body), "CLARIN-FCS")


def test_a_word_profile_server(serve, tmp_path):
    def reply(asked):
        if asked["path"] == "/api/v1/tags":
            return [{"Lemma": "Haus", "POS": "Substantiv", "Relations": ["META", "ATTR", "~OBJ"]}]
        white = {"Relation": "ATTR", "Lemma": "weiß", "Score": {"Frequency": 12, "logDice": 9.5}}
        tuples = {"META": [white], "ATTR": [white], "~OBJ": []}
        return [{"Relation": name, "Tuples": tuples[name]} for name in asked["relations"].split("|")]

    server = serve(reply)
    settings = {"query": "Haus", "data_source": "server", "address": server.address, "fetched": tmp_path / "f"}
    (row,) = call("corpus:word_profiles", **settings).table.to_pylist()
    assert [row[name] for name in ("relation", "related word", "frequency", "logDice")] == ["ATTR", "weiß", 12, 9.5]
    assert server.requests[1]["relations"] == "ATTR|~OBJ"
    entry = json.loads((tmp_path / "f").read_text())
    (tmp_path / "f").write_text(json.dumps(entry | {"reply": entry["reply"] * 2}))
    assert "listed twice: press 'refresh'" in apply("corpus:word_profiles", **settings)["summary"]


def test_a_servers_noun_and_verb_keep_their_collocates_apart(serve, tmp_path):
    def reply(asked):
        if asked["path"] == "/api/v1/tags":
            return [{"Lemma": "essen", "POS": name, "Relations": ["KON"]} for name in ("Substantiv", "Verb")]
        return [{"Relation": "KON", "Lemma": "trinken", "Score": {"Frequency": 12, "logDice": 9.5}}]

    settings = {"query": "essen", "data_source": "server", "address": serve(reply).address, "fetched": tmp_path / "f"}
    assert call("corpus:word_profiles", **settings).values("relation") == ["KON (Substantiv)", "KON (Verb)"]


def export(path, **settings):
    return call("corpus:read_dwds_export", file=path, **settings)


def test_exports_in_json():
    lines = export(shared("formats/samples/dwds/export-haus.trimmed.json"))
    assert lines.values("text")[0] == "Nichts Weltbewegendes geschah vor dem Haus in Moskau."
    assert (set(lines.values("match")), lines.values("date")[0]) == ({"Haus"}, "1999")
    assert export(shared("formats/samples/dwds/ddc-raw-hits.json")).values("match") == ["Mutter", "-#Mutter"]


def test_exports_in_csv_also_after_excel_has_saved_them(tmp_path):
    clean = export(dwds_export(tmp_path / "a.csv"))
    assert set(clean.values("match")) == {"bank"}
    saved = re.sub(r"(\d{4})-01-01", r"01.01.\1", (tmp_path / "a.csv").read_text()).replace('","', ";").replace('"', "")
    (tmp_path / "b.csv").write_text("Meine Treffer\n\n" + saved, encoding="utf-16")
    assert export(tmp_path / "b.csv").table.equals(clean.table)
    (tmp_path / "c.csv").write_text("No.,Date,Hit\n1,1900,Das ist ein altes Haus am See.\n2,1901,Kein Treffer hier.")
    assert export(tmp_path / "c.csv", hit="Haus").values("match") == ["Haus", ""]
    (tmp_path / "d.csv").write_text("a,b\n1,2")
    with pytest.raises(UserError, match="no column 'Hit'"):
        export(tmp_path / "d.csv")


@pytest.mark.parametrize(
    "content",
    [
        "Player,Hit,Run\nRuth,2873,2174",
        "No.,Date,Genre,Hit\n1,1965,Pop,Yesterday\n2,1967,Rock,Light My Fire",
        "Hit,File,Left Context,Match,Right Context\n1,a.txt,by the,bank,of the river.",
        "File,Left Context,Hit,Right Context\na.txt,by the,bank,of the river.",
        "Text,Context before,Hit,Context after\nA00,by the,bank,of the river.",
        "Query,Hit\nbank,He sat by the bank of the river.",
    ],
)
def test_another_table_with_a_column_hit_is_no_export(tmp_path, content):
    (tmp_path / "a.csv").write_text(content)
    with pytest.raises(UserError, match=r"cannot be read as an export of DWDS.*Read CSV"):
        export(tmp_path / "a.csv")


@pytest.mark.parametrize(
    "content",
    [
        "keep,No.,Corpus,Date,Genre,Bibl,URL,ContextBefore,Hit,ContextAfter\ny,1,kern,1900,Zeitung,B,,Ein,Haus,steht.",
        "ContextBefore,Hit,ContextAfter\nEin,Haus,steht.",
        "Bibl,Hit\nBlatt,Ein Haus steht.",
    ],
)
def test_an_export_may_have_gained_or_lost_columns(tmp_path, content):
    (tmp_path / "a.csv").write_text(content)
    lines = export(tmp_path / "a.csv", hit="Haus")
    assert (lines.values("text"), lines.values("match")) == (["Ein Haus steht."], ["Haus"])


def test_a_hit_of_many_words_stays_marked_and_songs_are_no_sentences(tmp_path):
    (tmp_path / "a.csv").write_text("ContextBefore,Hit,ContextAfter\nEr hat,den Nagel auf den Kopf,getroffen.")
    assert export(tmp_path / "a.csv").values("match") == ["den Nagel auf den Kopf"]
    (tmp_path / "b.csv").write_text("No.,Date,Hit\n1,1965,Help me now!\n2,1966,Yesterday\n")
    with pytest.raises(UserError, match="Read CSV"):
        export(tmp_path / "b.csv")


def test_exports_in_tcf():
    assert export(shared("formats/samples/tcf/tcf04-karin-wl.xml")).values("match")[0] == "Karin"


def test_after_saving_elsewhere_nothing_is_fetched_or_computed_again(serve, tmp_path):
    server = serve(dstar(12))
    query = QUERY, {"data_source": "DWDS", "address": server.address, "query": "Haus"}
    process = chain(query, "corpus:annotate", path=tmp_path / "a.rmp")
    Run(process, Cache(), grants=["contact"]).execute()
    asked = len(server.requests)
    (tmp_path / "elsewhere").mkdir()
    (run := Run(save(process, tmp_path / "elsewhere/b.rmp"), Cache())).execute()
    assert (len(server.requests), run.reports["Annotate"].cached) == (asked, True)
