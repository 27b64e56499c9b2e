"""Every command that stands within a sentence or a table of the docs is run too, but for the benchmark."""

import re

import pytest

from support.pages import PAGES, prose
from support.reader import Reader, lacking

COMMAND = re.compile(r"`((?:\w+=\S+ )*(?:python3?|pytest|pip|mtg-conformance) [^`@]+)`")
FAULT = re.compile(r"mtg-conformance run --engine (\w+) -k \S+")
FOUND = sorted({" ".join(each.split()) for page in PAGES for each in COMMAND.findall(prose(page))})
# The tables of faults are made from the known-failures files, so one row of each stands for the rest.
FAULTS = list({fault[1]: fault[0] for fault in map(FAULT.fullmatch, FOUND) if fault}.values())
OTHERS = [command for command in FOUND if not FAULT.fullmatch(command) and "benchmarks/" not in command]

FILLED_IN = {
    "DIR": "mine",
    "--engine NAME": "--engine oracle",
    "NAME": "Ox",
    "FILE": "ox.json",
    "[": "",
    "]": "",
}
NARROWED = {  # too long as written, or run whole in a block
    "mtg-conformance run": "mtg-conformance run --rule 704.5",
    "python tests/fuzzing/find_wrong_engines.py --count 624": (
        "python tests/fuzzing/find_wrong_engines.py --count 3"
    ),
}


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    reader = Reader(tmp_path_factory.mktemp("sentences"))
    reader.pytest_options = "--collect-only"  # They name tests of this suite, which runs them anyway.
    reader.save("ox.json", '[{"name": "Ox", "type": "Artifact"}]')
    return reader


@pytest.mark.parametrize("command", OTHERS)
@pytest.mark.slow
def test_a_command_succeeds(reader, command):
    if need := lacking(command):
        pytest.skip(f"needs {need}")
    command = NARROWED.get(command, command)
    for placeholder, value in FILLED_IN.items():
        command = command.replace(placeholder, value)
    status, output = reader.type(command)
    assert "Traceback" not in output
    assert status == 0, output


@pytest.mark.parametrize("command", FAULTS)
@pytest.mark.slow
def test_a_command_shows_its_fault(reader, command):
    if need := lacking(command):
        pytest.skip(f"needs {need}")
    status, output = reader.type(command)
    assert status == 1 and re.search(r"\b[12] failed", output), output


def test_all_that_is_narrowed_is_in_the_docs():
    assert NARROWED.keys() <= set(OTHERS)
