import re

import pytest
from junitparser import JUnitXml

from mtg_conformance import load_cases

ENGINE = ("--mtg-engine", "support.puppet:Puppet")
FIXTURE = """\
import pytest
from support.puppet import Puppet

@pytest.fixture(scope="session")
def mtg_engine():
    return {}
"""


@pytest.fixture(autouse=True)
def own_root(project):
    project.write("pytest.ini", "[pytest]\n")


def outcomes(project, *arguments, **environment):
    output = project.call("-rA", *arguments, module="pytest", **environment).stdout
    assert "INTERNALERROR" not in output
    counts = re.findall(r"(\d+) (passed|failed|skipped|xfailed|error)", output.splitlines()[-1])
    return {kind: int(count) for count, kind in counts}, output


def test_nothing_is_collected_until_asked_for(project):
    project.cases(a="wrong")
    project.write(
        "test_own.py", "import sys\ndef test_own(): assert 'mtg_conformance.cases' not in sys.modules"
    )
    assert outcomes(project, fresh=True)[0] == {"passed": 1}


@pytest.mark.parametrize("spread", [[], pytest.param(["-n", "2"], marks=pytest.mark.slow)])
def test_there_is_a_test_for_each_case_and_edition(project, spread):
    project.cases("{from: 2000}", a="right")
    project.cases(b="wrong", c="shock", d="crash")
    project.write("cases/compose.yaml", "services: {}")
    counts, output = outcomes(project, "cases", *ENGINE, "--junitxml", "junit.xml", *spread)
    assert counts == {"passed": 2, "failed": 2, "skipped": 1}
    assert "cases/b.yaml:10" in output
    [suite] = JUnitXml.fromfile(str(project.folder / "junit.xml"))
    assert {test.name for test in suite} == {"a-2019", "a-2026", "b-2026", "c-2026", "d-2026"}


def test_tests_are_chosen_by_keyword_node_id_and_last_failure(project):
    project.cases(first="right", second="wrong")
    assert outcomes(project, "cases", *ENGINE, "-k", "second")[0] == {"failed": 1}
    assert outcomes(project, "cases", *ENGINE, "--lf")[0] == {"failed": 1}
    assert outcomes(project, "cases/first.yaml::first-2026", *ENGINE)[0] == {"passed": 1}


def test_an_ini_setting_names_the_engine(project):
    project.cases(a="right", b="shock")
    settings = "mtg_engine = support.puppet:Puppet\nmtg_library = false\nmtg_strict = true"
    project.write("pytest.ini", f"[pytest]\n{settings}")
    assert outcomes(project)[0] == {"passed": 1, "failed": 1}


@pytest.mark.parametrize("value", ["Puppet", "Puppet()", "'support.puppet:Puppet'"])
def test_a_fixture_gives_the_engine(project, value):
    project.cases("{from: 2014}", folder="checks/deep", a="right")
    project.write("checks/deep/conftest.py", FIXTURE.format(value))
    assert outcomes(project, "checks")[0] == {"passed": 2, "skipped": 2}
    assert project.events().count("started") == 1


@pytest.mark.slow
def test_the_library_sees_a_fixture_in_a_subfolder_and_can_be_rerun(project):
    project.write("checks/conftest.py", FIXTURE.format("Puppet"))
    flags = ("--mtg-edition", "2026", "--tb=no")
    counts, _ = outcomes(project, *flags)
    assert sum(counts.values()) == sum("2026" in case.editions for case in load_cases([]))
    assert counts.keys() == {"passed", "failed", "skipped"}
    assert outcomes(project, *flags, "--lf")[0] == {"failed": counts["failed"]}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("", {"passed": 1, "xfailed": 1, "skipped": 1}),
        ("wrong=right", {"passed": 1, "failed": 1, "skipped": 1}),
        ("wrong=crash", {"passed": 1, "failed": 1, "skipped": 1}),
        ("right=fog", {"failed": 1, "xfailed": 1, "skipped": 1}),
    ],
)
def test_a_known_failure_is_a_strict_xfail(project, change, expected):
    project.cases(a="right", b="wrong", c="shock")
    project.write("known.yaml", "cases: {b: {fail: 2026}, c: {unsupported: 2026}}")
    assert (
        outcomes(project, "cases", *ENGINE, "--mtg-known-failures=known.yaml", PUPPET=change)[0] == expected
    )


def test_an_entry_that_matches_no_case_is_a_failing_test(project):
    project.cases(a="right")
    project.write("known.yaml", "cases: {gone: {fail: 2026}}")
    counts, output = outcomes(project, "cases", *ENGINE, "--mtg-known-failures=known.yaml")
    assert counts == {"passed": 1, "failed": 1}
    assert "gone matches no case" in output


def test_a_hanging_adapter_costs_one_test(project):
    project.cases(a="hang", b="right")
    assert outcomes(project, "cases", *ENGINE, "--mtg-timeout", "1")[0] == {"passed": 1, "failed": 1}


def test_an_invalid_case_is_an_error_with_its_line(project):
    project.write("cases/a.yaml", "players: {a: {}, b: {}}\nexpekt: {}")
    counts, output = outcomes(project, "cases", *ENGINE)
    assert counts == {"error": 1}
    assert "a.yaml:2" in output


def test_an_engine_that_cannot_start_is_one_error(project):
    project.cases(a="right", b="right")
    project.write("cannot-start", "")
    counts, output = outcomes(project, "cases", *ENGINE)
    assert counts == {"error": 1}
    assert "no strings" in output
