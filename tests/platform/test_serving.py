"""A process on a real socket, on a real cluster, and in a script."""

import http.client
import os
import re
import select
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import pyarrow as pa
import pytest
from lxml import etree
from support import PROCESS_DOCUMENTS, ROOT, bank_corpus, bank_process, chain, tcf, tei, workbench

from workbench import api
from workbench.engine.cluster import Cluster
from workbench.engine.scheduler import OperatorError, Run
from workbench.engine.web_service import MOST_CONNECTIONS, MOST_WAITING
from workbench.files import shipped
from workbench.process import rmp
from workbench.process.building import add_node
from workbench.process.graph import Listing, Node, Process, Wire
from workbench.process.saving import save
from workbench.storage.sketches import is_same, sketch


@contextmanager
def served(process, *options):
    command = [sys.executable, "-m", "workbench", "serve", process, "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        finally:
            server.kill()


def post_to(port, body, query="", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=200)) as connection:
        connection.request("POST", f"/{query}", body, {"Content-Type": "text/tcf+xml;charset=utf-8"} | headers)
        reply = connection.getresponse()
        return reply.status, reply.read(), reply.headers["Content-Type"]


@pytest.fixture
def post():
    with served(shipped("processes") / "tcf_service.rmp", "--max-mb", "0.1") as port:
        yield partial(post_to, port)


def head(length):
    return f"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/xml\r\nContent-Length: {length}\r\n\r\n".encode()


def connected(stack, port, sent=b""):
    client = stack.enter_context(socket.socket())
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(200)
    client.connect(("127.0.0.1", port))
    client.sendall(sent)
    return client


@pytest.fixture
def echo(tmp_path):
    """A process that answers with the table that it is sent."""
    process = chain(("read_csv", {"csv_file": "%{input}", "column_separators": ",", "language": "English"}))
    process.macros["input"] = ""
    return save(process, tmp_path / "echo.rmp").path


def test_slow_and_idle_clients_keep_no_request_from_its_answer(echo):
    large = b"n,text\n" + b"".join(b"%d,%s\n" % (number, b"river bank " * 500) for number in range(1000))
    with served(echo) as port, ExitStack() as stack:
        for _ in range(MOST_WAITING + 2):
            assert connected(stack, port, head(len(large)) + large).recv(12).endswith(b"200")
        assert post_to(port, b"n,text\n1,after slow readers\n")[0] == 200
        for sent in [head(1000) + b"n", b"POST / HT", b""] * (MOST_CONNECTIONS // 2):
            connected(stack, port, sent)
        status, body, _ = post_to(port, b"n,text\n1,an honest line\n")
        assert (status, b"an honest line" in body) == (200, True)


def test_the_queue_and_the_time_of_a_run_are_bounded(echo):
    table = b"n,text\n1,a line\n"
    with served(echo, "--max-seconds", "0") as port:
        assert post_to(port, table)[0] == 500
    with served(echo) as port, ExitStack() as stack:  # These arrive while the worker still starts.
        clients = [connected(stack, port, head(len(table)) + table) for _ in range(4 * MOST_WAITING)]
        statuses = [client.recv(12)[-3:] for client in clients]
        assert set(statuses) == {b"200", b"503"}
        assert statuses.count(b"200") > MOST_WAITING
        assert post_to(port, iter([table]))[0] == 411


def test_clients_that_give_up_leave_the_queue(tmp_path):
    endless = bank_process(tmp_path, iterations=2_000_000_000)
    endless.macros["input"] = ""
    endless.node("Read CSV").parameters |= {"csv_file": "%{input}", "column_separators": ","}
    table = (tmp_path / "bank.csv").read_bytes()
    with served(save(endless, endless.path).path) as port, ExitStack() as stack:

        def queued():
            client = connected(stack, port, head(len(table)) + table)
            assert post_to(port, table, "?no=option")[0] == 400  # By now the server has read the request before.
            return client

        _running, *waiting = (queued() for _ in range(1 + MOST_WAITING))
        assert post_to(port, table)[0] == 503
        for client in waiting:
            client.close()
        assert select.select([queued() for _ in waiting], [], [], 0.5)[0] == []
        assert post_to(port, table)[0] == 503


def test_the_service_adds_topics_and_refuses_what_it_should(post, tmp_path):
    document = tcf(tmp_path / "a.tcf").read_bytes()
    status, body, media_type = post(document, "?topics=2")
    assert (status, media_type) == (200, "text/tcf+xml; charset=utf-8"), body
    root = etree.fromstring(body)
    *layers, structure = root[0]
    assert list(map(etree.tostring, layers)) == list(map(etree.tostring, etree.fromstring(document)[0]))
    passages = structure.findall("{*}textspan[@type='topic-passage']")
    sentences = [one.get("tokenIDs").split() for one in root.iterfind(".//{*}sentence")]
    assert [(one.get("start"), one.get("end")) for one in passages] == [(ids[0], ids[-1]) for ids in sentences]
    topics = [one.findtext("{*}textspan[@type='topic-id']") for one in passages]
    assert len(set(topics[:6])) == len(set(topics[6:])) == 1 < len(set(topics))
    assert post(b"", **{"Content-Length": "100001"})[0] == 413
    assert post(document, "?input=other.tcf")[0] == 400
    assert post(document, **{"Content-Type": "text/plain"})[0] == 415
    assert post(document, Host="elsewhere.example")[0] == 403
    status, body, _ = post(b"<D-Spin>")
    assert (status, b"request.xml" in body, b"/tmp" in body) == (422, True, False)
    assert post(document)[0] == 200


def test_a_process_without_an_input_is_not_served():
    done = workbench("serve", shipped("processes") / "word_senses.rmp", "--port", 0)
    assert done.returncode == 1
    assert "%{input}" in done.stderr


def cluster_work(folder):
    for number in range(6):
        (folder / f"{number}.xml").write_text(
            tei(f"<p>Die Bank {number} am Fluss.</p><p>Die Bank gibt Kredit.</p>"), encoding="utf-8"
        )
    (folder / "3.xml").write_text("<broken")
    process = bank_process(folder, iterations=6000)
    graph, lda = process.graph, process.node("LDA")
    graph.remove("LDA")
    loop, role, folds, query = (
        add_node(process, graph, key)
        for key in ("concurrency:loop_parameters", "set_role", "concurrency:cross_validation", "corpus:tei_query")
    )
    loop.parameters["parameters"] = Listing("list", (("LDA.alpha", "[0.1;2;23;linear]"),))
    loop.subprocesses[0].nodes = [lda]
    loop.subprocesses[0].wires = [Wire("", "input 1", "LDA", "example set"), Wire("LDA", "model", "", "output 1")]
    role.parameters["attribute_name"] = "genre"
    query.parameters |= {"file": ".", "query": "Bank", "sample_size": "7", "skip_broken_files": "true"}
    graph.wires += [
        Wire("Process Documents", "example set", loop.name, "input 1"),
        Wire("Process Documents", "example set", role.name, "example set input"),
    ]
    graph.wires += [Wire(role.name, "example set output", folds.name, "example set")]
    ends = (loop, "output 1"), (folds, "test result set"), (query, "example set"), (query, "skipped files")
    graph.wires += [Wire(node.name, port, "", f"result {number}") for number, (node, port) in enumerate(ends, 1)]
    return process


def test_a_broken_file_is_reported_from_a_cluster_as_it_is_here(tmp_path, tmp_path_factory):
    import distributed

    (tmp_path / "a.xml").write_text("<TEI><broken")
    process = Process()
    reader = add_node(process, process.graph, "corpus:read_corpus")
    reader.parameters["path"] = str(tmp_path)
    process.graph.wires.append(Wire(reader.name, "example set", "", "result 1"))
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path_factory.mktemp("dask")}
    with distributed.LocalCluster(n_workers=1, **settings) as local, closing(Cluster(local.scheduler_address)) as own:
        run = Run(process)
        run.cluster = own
        with pytest.raises(OperatorError, match=r"^Read Corpus: a\.xml is not well-formed"):
            run.execute()


def test_a_cluster_gives_the_local_results_although_a_worker_is_killed(tmp_path, tmp_path_factory):
    import distributed

    process = cluster_work(tmp_path)
    expected = {port: sketch(carried.value) for port, carried in Run(process).execute().items()}
    settings = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
        "local_directory": tmp_path_factory.mktemp("dask"),
    }
    with distributed.LocalCluster(**settings) as local, closing(Cluster(local.scheduler_address)) as cluster:
        killed = []

        def kill_once_it_works():
            while not (
                busy := [
                    one for one in list(local.scheduler.workers.values()) if one.processing and len(one.has_what) > 1
                ]
            ):
                time.sleep(0.01)
            killed.append(local.workers[busy[0].name].pid)
            os.kill(killed[0], getattr(signal, "SIGKILL", signal.SIGTERM))

        threading.Thread(target=kill_once_it_works, daemon=True).start()
        (run := Run(process, threads=1)).cluster = cluster
        results = run.execute()
        assert killed
        assert all(is_same(sketch(results[port].value), one) for port, one in expected.items())
        process.node("LDA").parameters["label_distribution"] = "gauss"
        process.node("Read CSV").parameters["csv_file"] = "undated.csv"
        (tmp_path / "undated.csv").write_text("text,genre\n" + "a bank by the river of mud,x\n" * 9)
        (run := Run(process, threads=1)).cluster = cluster
        with pytest.raises(OperatorError, match="LDA: No row has a date"):
            run.execute()


def test_the_python_page_runs_as_it_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.DOTALL)
    exec("".join(blocks[:2]), names := {})
    assert names["topics"].num_rows == 4
    assert names["words"]["word"].to_pylist()[:2] == ["bank", "boat"]


def test_an_arrow_table_goes_through_operators():
    rows = api.call(PROCESS_DOCUMENTS, pa.table({"text": bank_corpus().values("text"), "n": range(60)}))["example set"]
    parts = api.call("split_data", rows, partitions=[3, 1])
    assert [len(part) for part in parts.values()] == [45, 15]
    assert api.table(api.call("append", *parts.values())["merged set"]).num_rows == 60
    with pytest.raises(api.UserError, match="no parameter 'topics'"):
        api.call("corpus:lda", rows, topics=2)


def test_a_timestamp_keeps_its_time_and_a_data_frame_is_refused():
    given = pa.table({"when": pa.array(["2020-01-02 10:30", "2020-01-02", None]).cast(pa.timestamp("ns"))})
    rows = api.call("sort", given, attribute_name="when")["example set output"]
    assert rows.values("when") == ["2020-01-02", "2020-01-02T10:30", None]
    with pytest.raises(api.UserError, match="not DataFrame"):
        api.call("sort", given.to_pandas(), attribute_name="when")


def test_nan_in_an_arrow_table_is_missing():
    sizes = pa.table({"size": [1.0, float("nan"), 3.0]})
    found = api.call("aggregate", sizes, aggregation_attributes=[("size", "average"), ("size", "count")])
    assert api.table(found["example set output"]).to_pylist() == [{"average(size)": 2.0, "count(size)": 2}]


def test_the_plug_in_of_the_python_page_installs_and_runs(tmp_path):
    page = (ROOT / "docs/python.md").read_text("utf-8")
    (tmp_path / "pyproject.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    (tmp_path / "long_words.py").write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[2])
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "-q",
        "--target",
    ]
    subprocess.run([*install, tmp_path / "site", tmp_path], check=True)
    process = chain("corpus:sample_corpus", "text:tokenize", path=tmp_path / "a.rmp")
    process.graph.nodes.append(Node("example:long_words", "Long Words", {"letters": "12"}))
    process.graph.wires[-1:] = [
        Wire("Tokenize", "document", "Long Words", "example set"),
        Wire("Long Words", "example set", "", "result 1"),
    ]
    process.path.write_bytes(rmp.serialize(process))
    done = workbench("run", process.path, "--out", tmp_path / "out", PYTHONPATH=str(tmp_path / "site"))
    assert done.returncode == 0, done.stderr
    assert "long words" in (tmp_path / "out/1-long-words.csv").read_text("utf-8")[:200]
    assert "unknown here" in workbench("check", process.path).stderr
