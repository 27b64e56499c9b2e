import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from mtg_conformance.cli import main
from mtg_conformance.protocol import Abort
from mtg_conformance.wire.recording import Recorder
from support.noisy_adapter import NoisyAdapter

ENGINE = "noisy_adapter:NoisyAdapter"
SERVE = f"'{sys.executable}' -m mtg_conformance serve --engine {ENGINE}"


@pytest.fixture
def exchange(tmp_path, monkeypatch):
    def abort(question):
        raise Abort

    monkeypatch.chdir(Path(__file__).parents[1] / "support")
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.setattr(NoisyAdapter, "place", lambda self, position: {"players": [], "objects": []})
    recorder = Recorder(NoisyAdapter())
    recorder.describe()
    recorder.act({"kind": "ask"}, lambda question: 7)
    recorder.act({"kind": "refuse"}, None)
    with pytest.raises(Abort):
        recorder.act({"kind": "ask"}, abort)
    recorder.save(tmp_path / "game.jsonl")
    return tmp_path / "game.jsonl"


def replay(*arguments):
    return CliRunner().invoke(main, ["replay", *map(str, arguments)])


@pytest.mark.parametrize("engine", [("--engine", ENGINE), ("--command", SERVE)])
def test_an_unchanged_adapter_replies_as_recorded(exchange, engine):
    result = replay(exchange, *engine)
    assert "4 calls replayed, 0 not as recorded." in result.output
    assert result.exit_code == 0


def test_a_changed_reply_is_shown_by_its_path(exchange):
    exchange.write_text(exchange.read_text().replace('"life":7', '"life":8'))
    result = replay(exchange, "--engine", ENGINE)
    assert "line 4: act ask\n  result.players[p1].life: was 8, is 7" in result.output
    assert result.exit_code == 1


def test_no_action_is_sent_after_the_adapter_has_dropped_the_game(exchange):
    exchange.write_text(exchange.read_text().replace('"answer":7', '"abort":true'))
    result = replay(exchange, "--engine", ENGINE)
    assert "The game cannot go on from here." in result.output
    assert "2 calls replayed, 1 not as recorded." in result.output
    assert result.exit_code == 1


def test_a_python_adapters_exception_is_left_for_the_debugger(exchange):
    exchange.write_text(exchange.read_text().replace('"refuse"', '"break"'))
    assert isinstance(replay(exchange, "--engine", ENGINE).exception, ZeroDivisionError)


def test_the_requests_piped_into_an_adapter_draw_the_recorded_replies(exchange):
    requests = replay(exchange, "--requests").stdout_bytes
    replies = subprocess.run(SERVE, shell=True, input=requests, capture_output=True).stdout.splitlines()
    lines = map(json.loads, exchange.read_text().splitlines())
    assert list(map(json.loads, replies)) == [line["adapter"] for line in lines if "adapter" in line]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no requests in this file"),
        ("{}\nid: x", "jsonl:2: JSON is malformed"),
        ('{"format": 2}', "newer"),
    ],
)
def test_a_file_that_is_no_exchange_is_refused(tmp_path, text, message):
    (tmp_path / "bad.jsonl").write_text(text)
    result = replay(tmp_path / "bad.jsonl", "--requests")
    assert (result.exit_code, message in result.output) == (2, True)
