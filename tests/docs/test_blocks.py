"""Every block of the README and the docs is run, in the order of its page. `support.reader` says how."""

import re
import shlex
from pathlib import Path

import pytest

from mtg_conformance.cli import main
from support.pages import PAGES, ROOT, blocks, prose
from support.reader import Reader, lacking

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

RECIPES = "tests/running/test_ci_recipes.py"
RUN_ELSEWHERE = {  # by the page, and words that only that block has
    ("architecture.md", "RENOWN"): (
        "tests/keywords/test_files.py",
        "test_the_example_in_the_docs_is_the_real_file",
    ),
    ("ci.md", "fault: rule"): (RECIPES, "test_the_known_failures_example_is_valid"),
    ("ci.md", "runs-on"): (RECIPES, "test_the_github_workflow_ends_with_a_summary_and_reports"),
    ("ci.md", "artifacts:"): (RECIPES, "test_the_gitlab_job_leaves_its_artifacts"),
    ("ci.md", "def mtg_engine"): (RECIPES, "test_the_python_examples_run"),
    ("ci.md", "open_engine("): (RECIPES, "test_the_python_examples_run"),
    ("protocol.md", '> {"id"'): ("tests/wire/test_pages.py", "test_the_exchange_on_the_page_is_the_real_one"),
}
FAULTS = re.compile(
    r"^(?:xmage|phase|argentum).*: .*\b[1-9]\d* failed|^\d+ games: .* [1-9]\d* diverged", re.M
)


def right_status(command, shown, output):
    """It is 1 where a card is shown to be unsupported, or a real engine's faults come to light."""
    if re.search(r"--engine (xmage|phase|argentum)", command) and "--known-failures" not in command:
        return int(" -k " in command or bool(FAULTS.search(output)))
    return int(any(" is unsupported: " in line for line in shown))


def check(reader, command, shown):
    debugged = " -m pdb " in command
    status, output = reader.type(command, keys="continue\nquit\n" * debugged)
    story = f"{command}\n{output}"
    assert status == right_status(command, shown, output), story
    assert "Traceback" not in output, story
    assert not debugged or "Exit status: 0" in output, story  # pdb's own is always 0
    printed = (line.rstrip() for line in output.splitlines())
    assert all(line in printed for line in shown if line), story


@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks(page))], ids=lambda page: page.name)
@pytest.mark.slow
def test_cases_pass_and_commands_do_as_shown(page, tmp_path):
    reader, left_out = Reader(tmp_path), []
    reader.pytest_options = "tests/docs/test_pages.py"  # The README's call would start this test again.
    for number, block in enumerate(blocks(page)):
        if block.saved_as or block.is_case:
            reader.save(name := block.saved_as or f"example-{number}.yaml", block.text)
            if block.is_case:
                status, output = reader.type(f"mtg-conformance run {name}")
                assert status == 0 and re.search(r"^oracle \S+: \d+ passed$", output, re.M), output
        for command, shown in block.commands:
            if need := lacking(command):
                left_out.append(need)
            else:
                check(reader, command, shown)
    if left_out:
        pytest.skip(f"{len(left_out)} commands need {' or '.join(sorted(set(left_out)))}; any others passed")


@each_page
def test_no_block_is_left_unrun(page):
    assert not re.search(r"```|~~~", prose(page)), "A block needs a language, and no indent."
    found = list(blocks(page))
    for number, block in enumerate(found):
        later = " ".join(command for each in found[number:] for command, _ in each.commands)
        is_used = block.saved_as and Path(block.saved_as).stem in later
        is_listed = any(name == page.name and words in block.text for name, words in RUN_ELSEWHERE)
        assert block.commands or block.is_case or is_used or is_listed, f"No test runs this:\n{block.text}"
        assert block.language != "console" or block.text.startswith("$ "), block.text


@pytest.mark.parametrize(("name", "words"), RUN_ELSEWHERE)
def test_a_block_that_is_run_elsewhere_has_its_test(name, words):
    file, test = RUN_ELSEWHERE[name, words]
    assert sum(words in block.text for block in blocks(ROOT / "docs" / name)) == 1
    assert f"def {test}(" in (ROOT / file).read_text("utf-8")


@each_page
def test_even_the_calls_that_this_machine_cannot_run_are_well_formed(page):
    for command, _ in (each for block in blocks(page) if block.language == "sh" for each in block.commands):
        for call in re.findall(r"mtg-conformance (.*)", command):
            name, *words = shlex.split(call, comments=True)
            flags = {flag for option in main.get_command(None, name).params for flag in option.opts}
            assert {word for word in words if word.startswith("-")} <= flags, call
