import pytest
import yaml

KNOWN = ("--known-failures", "known.yaml")
UPDATE = (*KNOWN, "--update-known-failures")


@pytest.fixture(autouse=True)
def recorded(project):
    project.cases(good="right", bad="wrong", lacking="shock")
    assert project.run(*UPDATE).returncode == 0


def entries(project):
    return yaml.safe_load(project.read("known.yaml"))["cases"]


def test_an_unchanged_engine_runs_green(project):
    assert project.run(*KNOWN).returncode == 0
    assert project.verdicts() == {"bad": "known-failure", "good": "pass", "lacking": "unsupported"}


@pytest.mark.parametrize(
    ("change", "id", "verdict"),
    [
        ("wrong=right", "bad", "unexpected-pass"),
        ("shock=right", "lacking", "unexpected-pass"),
        ("wrong=crash", "bad", "error"),
        ("wrong=shock", "bad", "unsupported"),
        ("shock=wrong", "lacking", "fail"),
    ],
)
def test_any_change_fails_the_run_and_shows_in_junit(project, change, id, verdict):
    assert project.run(*KNOWN, "--junit", "junit.xml", PUPPET=change).returncode == 1
    assert project.verdicts()[id] == verdict
    assert project.read("junit.xml").count("<failure ") + project.read("junit.xml").count("<error ") == 1


def test_a_passing_case_that_stops_running_fails_the_run(project):
    project.cases(other="other")
    done = project.run(*KNOWN, PUPPET="other=shock")
    assert done.returncode == 1
    assert "does not list it as unsupported" in done.stdout


def test_an_engine_that_loses_an_edition_fails_the_run(project):
    done = project.run(*KNOWN, PUPPET_EDITIONS="2026")
    assert done.returncode == 1
    assert "no longer has the edition 2019" in done.stdout
    assert project.run(*UPDATE, PUPPET_EDITIONS="2026").returncode == 0


def test_an_entry_that_matches_no_case_fails_the_run_until_a_whole_update(project):
    (project.folder / "cases/bad.yaml").unlink()
    done = project.run(*KNOWN)
    assert done.returncode == 1
    assert "known.yaml:9: the entry bad matches no case" in done.stdout
    project.run(*UPDATE, "-k", "good")
    assert "bad" in entries(project)
    assert project.run(*UPDATE).returncode == 0
    assert list(entries(project)) == ["lacking"]


def test_an_entry_for_an_edition_that_its_case_lacks_fails_the_run(project):
    project.write("known.yaml", project.read("known.yaml").replace("fail: [2026]", "fail: [2019, 2026]"))
    assert "matches no case in 2019" in project.run(*KNOWN).stdout


def test_a_run_of_one_file_does_not_miss_the_other_entries(project):
    assert project.run(*KNOWN, path="cases/good.yaml").returncode == 0


@pytest.mark.parametrize(
    ("path", "flags"), [("cases", ["-k", "bad"]), ("cases", ["--shard", "1/3"]), ("cases/bad.yaml", [])]
)
def test_an_update_from_a_part_touches_only_that_part(project, path, flags):
    project.run(*UPDATE, *flags, path=path, PUPPET="wrong=right shock=right")
    assert list(entries(project)) == ["lacking"]


def test_an_error_is_never_recorded(project):
    before = project.read("known.yaml")
    assert project.run(*UPDATE, PUPPET="right=crash wrong=crash").returncode == 1
    assert project.read("known.yaml") == before


def test_an_update_keeps_what_people_wrote(project):
    kept = "    rule: '704.10'\n    fault: card\n    note: 'See the tracker: #12'\n  # Later.\n"
    project.write("known.yaml", project.read("known.yaml").replace("    note: ''\n", kept, 1))
    project.cases(another="wrong")
    project.run(*UPDATE)
    assert list(entries(project)) == ["another", "bad", "lacking"]
    assert kept in project.read("known.yaml")
    assert project.report()["results"][1]["note"] == "See the tracker: #12"


def test_a_misspelled_id_gets_its_line_and_the_nearest_one(project):
    project.cases(trample="right")
    project.write("known.yaml", "cases:\n  trampel: {fail: 2026}\n")
    run = project.run("--known-failures", "known.yaml")
    assert run.returncode == 1
    assert "known.yaml:2: the entry trampel matches no case" in run.stdout
    assert 'did you mean "trample"?' in run.stdout
