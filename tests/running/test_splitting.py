import pytest


def without_times(report):
    return report | {"results": [result | {"seconds": 0} for result in report["results"]]}


@pytest.fixture
def whole(project):
    deeds = ["right", "wrong", "shock", "right", "crash"] * 3
    project.cases("{from: 2019}", **{f"case{number}": deed for number, deed in enumerate(deeds)})
    project.cases(single="right")
    project.cases("{until: 2003}", case1old="right")
    project.run(report="whole.json")
    return without_times(project.report("whole.json"))


def test_jobs_change_neither_the_results_nor_their_order(project, whole):
    project.run("--jobs", "3")
    assert without_times(project.report()) == whole


def test_shards_merge_into_the_report_of_the_whole_run(project, whole):
    for number in (1, 2, 3):
        project.run("--shard", f"{number}/3", report=f"{number}.json")
    assert project.call("merge", "3.json", "1.json", "2.json", "--json", "report.json").returncode == 1
    assert without_times(project.report()) == whole


def test_a_merged_run_in_which_nothing_passed_fails(project):
    project.cases(a="shock")
    assert project.run("--shard", "1/1").returncode == 0
    assert project.call("merge", "report.json").returncode == 1


@pytest.mark.parametrize(
    ("second", "words"),
    [
        (["--shard", "1/2"], "shard 2/2 is missing"),
        (["--shard", "2/3"], "number of shards"),
        (["--shard", "2/2", "--exclude", "a"], "selection of cases"),
    ],
)
def test_shards_that_are_not_one_whole_run_are_not_merged(project, second, words):
    project.cases(a="right", b="right", c="right")
    project.run("--shard", "1/2", report="1.json")
    project.run(*second, report="2.json")
    done = project.call("merge", "1.json", "2.json")
    assert done.returncode == 2
    assert words in done.stderr


def test_a_result_is_not_counted_twice_by_merging(project):
    project.cases(a="right")
    project.run()
    assert "in an earlier report too" in project.call("merge", "report.json", "report.json").stderr
