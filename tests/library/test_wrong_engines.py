"""The library fails every engine that has one known fault."""

import pytest

from mtg_conformance import judge, play
from mtg_conformance.adapters.oracle import OracleAdapter
from support.library import library, result_of, sample
from support.wrong_engines import VARIANTS, WRONG_ENGINES

ENGINES = WRONG_ENGINES | VARIANTS


def portable_verdict(case, engine):
    """As for an engine that does not report its state-based actions."""
    transcript = play(case, engine, "2026")
    for exchange in (exchange for step in transcript.steps for exchange in step.exchanges):
        if exchange.observation:
            del exchange.observation["sba_rounds"]
    return judge(case, transcript).verdict


def first_catch(engine):
    """Cases that need made-up cards are left out, since most engines cannot play them."""
    made_up = {"invented-cards", "structured-abilities"}
    cases = [case for case in library() if "2026" in case.editions and made_up.isdisjoint(case.features)]
    cases.sort(key=lambda case: set(case.rules).isdisjoint(engine.rules))
    return next((case for case in cases if portable_verdict(case, engine) == "fail"), None)


@pytest.mark.parametrize("name", ENGINES)
def test_the_library_fails_a_wrong_engine(name):
    case = first_catch(ENGINES[name]())
    assert case, f"no case catches this: {ENGINES[name].__doc__}"
    assert result_of(case, OracleAdapter(), "2026").passed


@pytest.mark.parametrize("name", ENGINES)
@pytest.mark.slow
def test_a_wrong_engine_is_right_about_most_things(name):
    """Or any case would catch it."""
    cases = [case for case in sample(25) if "2026" in case.editions]
    verdicts = [result_of(case, ENGINES[name]()).verdict for case in cases]
    assert "error" not in verdicts
    assert verdicts.count("pass") > len(cases) / 2


def test_a_true_oracle_can_play_while_a_wrong_engine_asks():
    wrong = WRONG_ENGINES["trample-ignores-deathtouch"]
    case, beside = first_catch(wrong()), []

    class Interrupted(wrong):
        def act(self, action, ask):
            def play_then_ask(question):
                beside.append(result_of(case, OracleAdapter()).verdict)
                return ask(question)

            return super().act(action, play_then_ask)

    assert result_of(case, Interrupted()).verdict == "fail"
    assert set(beside) == {"pass"}
