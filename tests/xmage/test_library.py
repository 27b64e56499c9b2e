"""The library on a real XMage."""

from pathlib import Path

import pytest
import yaml

from mtg_conformance import Refused, judge, load_cases, play

pytestmark = pytest.mark.slow

KNOWN_FAILURES = Path(__file__).parents[2] / "known-failures/xmage.yaml"
CRASHES_XMAGE = "search-for-an-undefined-name-finds-nothing"


@pytest.fixture(scope="module")
def cases():
    return [case for case in load_cases() if "2026" in case.editions and case.id != CRASHES_XMAGE]


@pytest.fixture(scope="module")
def verdicts(xmage, cases):
    return verdicts_of(xmage, cases)


def verdicts_of(adapter, cases):
    return {case.id: judge(case, play(case, adapter, "2026")).verdict for case in cases}


def known_failures():
    return yaml.safe_load(KNOWN_FAILURES.read_text(encoding="utf-8"))["cases"]


class Fumbling:
    """Tries each spell and ability with a cost that it lacks, which is refused only once all is paid."""

    def __init__(self, adapter):
        self.describe, self.place, self._act = adapter.describe, adapter.place, adapter.act
        self.undone = 0

    def act(self, action, ask):
        answers = []

        def recording(question):
            answers.append(ask(question))
            return answers[-1]

        if action["kind"] in ("cast", "activate"):
            reply = self._act(action | {"costs": [*action.get("costs", []), "fumble"]}, recording)
            assert isinstance(reply, Refused)
            self.undone += "fumble" in reply.reason
        return self._act(action, lambda question: answers.pop(0) if answers else ask(question))


def test_nine_cases_in_ten_get_a_verdict_and_none_an_error(verdicts):
    judged = [verdict for verdict in verdicts.values() if verdict in ("pass", "fail")]
    assert len(judged) >= 0.9 * len(verdicts)
    assert "error" not in verdicts.values()


def test_the_file_records_every_failure_and_no_pass(verdicts):
    recorded = {id: "fail" if "fail" in entry else "unsupported" for id, entry in known_failures().items()}
    assert {
        id: verdict for id, verdict in verdicts.items() if verdict == "fail" or id in recorded
    } == recorded


def test_each_known_failure_is_traced_to_a_rule():
    failures = {id: entry for id, entry in known_failures().items() if "fail" in entry}
    assert failures
    for id, entry in failures.items():
        assert all(map(entry.get, ("rule", "fault", "note"))), id


def test_refused_actions_change_no_verdict(xmage, cases, verdicts):
    fumbling = Fumbling(xmage)
    assert verdicts_of(fumbling, cases) == verdicts
    assert fumbling.undone > len(cases) / 2
