import subprocess
import sys
from contextlib import closing

import mtg_conformance


def test_the_public_names_stay():
    assert sorted(mtg_conformance.__all__) == [
        *("Abort", "Adapter", "CannotStart", "CardSource", "Case", "InvalidInput", "Refused", "Result"),
        *("Transcript", "Unsupported", "judge", "load_cases", "open_engine", "play"),
    ]
    assert [
        getattr(mtg_conformance, name).__name__ for name in mtg_conformance.__all__
    ] == mtg_conformance.__all__


def test_the_package_and_its_plugin_import_nothing_more():
    program = (
        "import pytest, sys; before = set(sys.modules); import mtg_conformance.pytest_plugin;"
        "print(*sorted(set(sys.modules) - before))"
    )
    added = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert added == ["mtg_conformance", "mtg_conformance.pytest_plugin"]


def test_cases_can_be_loaded_played_and_judged_from_python(project):
    from mtg_conformance import judge, load_cases, open_engine, play

    project.cases(a="right", b="wrong")
    with closing(open_engine("support.puppet:Puppet")) as engine:
        results = [judge(case, play(case, engine, "2026")) for case in load_cases([project.folder / "cases"])]
    assert [(result.id, result.verdict) for result in results] == [("a", "pass"), ("b", "fail")]
