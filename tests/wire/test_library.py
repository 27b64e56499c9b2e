"""A sample of the library, in process and through `serve`, with every line of the wire kept."""

import json
import shlex
import subprocess
import sys
from typing import get_type_hints, is_typeddict

import pytest
from jsonschema import Draft202012Validator

from mtg_conformance import protocol
from mtg_conformance.cases import load_cases
from mtg_conformance.files import bundled
from support.library import sample_files

CLI = [sys.executable, "-m", "mtg_conformance"]
SCHEMA = json.loads((bundled.SCHEMAS / "protocol.schema.json").read_text("utf-8"))


def results(report, *arguments):
    subprocess.run([*CLI, "run", "--json", report, *arguments], capture_output=True)
    return [each | {"seconds": 0} for each in json.loads(report.read_text("utf-8"))["results"]]


@pytest.fixture(scope="module", params=[20, pytest.param(400, marks=pytest.mark.slow)])
def files(request):
    return sample_files(request.param)


@pytest.fixture(scope="module")
def wire(tmp_path_factory, files):
    folder = tmp_path_factory.mktemp("wire")
    sent, received = folder / "runnerMessage", folder / "adapterMessage"
    tapped = (
        f"tee -a {shlex.quote(str(sent))} | {shlex.join(CLI)} serve | tee -a {shlex.quote(str(received))}"
    )
    return folder, results(folder / "report.json", *files, "--command", shlex.join(["sh", "-c", tapped]))


def words(value):
    """Every key and text in some JSON."""
    if isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from words(item)
    elif isinstance(value, str):
        yield value


def shape(value):
    if isinstance(value, dict):
        return frozenset((key, item if key == "kind" else shape(item)) for key, item in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


def test_verdicts_are_the_same_in_process_and_over_the_wire(wire, files, tmp_path):
    assert wire[1] == results(tmp_path / "report.json", *files)
    assert any(each["verdict"] == "pass" for each in wire[1])


def test_no_id_title_or_expectation_crosses_the_wire(wire, files):
    sent = set(words(list(map(json.loads, (wire[0] / "runnerMessage").read_bytes().splitlines()))))
    assert {"position", "answer", "Grizzly Bears"} <= sent
    private = {text for case in load_cases(files) for text in (case.id, case.title, case.why) if text}
    assert not sent & {*private, "expect", "illegal", "refuse", "script", "title", "why", "rules", "claims"}


@pytest.mark.parametrize("side", ["runnerMessage", "adapterMessage"])
def test_real_exchanges_fit_the_schema(wire, side):
    validator = Draft202012Validator({"$ref": f"#/$defs/{side}", "$defs": SCHEMA["$defs"]})
    with (wire[0] / side).open("rb") as lines:
        one_of_each_shape = {shape(message): message for message in map(json.loads, lines)}
    assert len(one_of_each_shape) > 20
    for message in one_of_each_shape.values():
        validator.validate(message)
    assert not validator.is_valid({"id": 1, "call": "act", "result": {"players": []}})


def test_the_schema_describes_the_keys_of_the_python_protocol():
    Draft202012Validator.check_schema(SCHEMA)
    for name, definition in SCHEMA["$defs"].items():
        assert all(each["description"] for each in (definition, *definition.get("properties", {}).values()))
        payload = getattr(protocol, name[0].upper() + name[1:], None)
        if is_typeddict(payload):
            assert set(definition["properties"]) == set(get_type_hints(payload))
            assert set(definition.get("required", ())) == payload.__required_keys__
