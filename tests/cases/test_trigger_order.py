"""Two triggers of one source: stated, their order is followed; left open, it fails no right engine."""

import pytest
from click.testing import CliRunner

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cli.validate import command as validate
from mtg_conformance.explaining import explain
from support.stage import case_of, verdict_on

CASE = """\
players:
  alice: {battlefield: [{card: Hero of Bladehold, as: hero}]}
  bob: {}
script:
  - {attack: [hero], choices: [%s]}
  - resolve: all
expect: %s
"""
TOKENS_FIRST = "{order: [{ability: hero, nth: 2}, {ability: hero, nth: 1}]}"
SMALL, BIG = "{objects: {Soldier: {pt: 1/1}}}", "{objects: {Soldier: {pt: 2/1}}}"


class OrdersItself(OracleAdapter):
    """A right engine, with an order of its own."""

    def describe(self):
        description = super().describe()
        return description | {
            "features": [each for each in description["features"] if each != "trigger-order"]
        }

    def act(self, action, ask):
        return super().act(action, lambda question: [2, 1] if "abilities" in question else ask(question))


@pytest.mark.parametrize(
    ("choice", "holds", "fails"),
    [
        (TOKENS_FIRST, BIG, SMALL),
        ("{order: [{ability: hero, nth: 2}, hero]}", BIG, SMALL),
        ("{order: [{ability: hero, nth: 1}, {ability: hero}]}", SMALL, BIG),
        ("{order: [hero, hero]}", SMALL, BIG),
        ("", SMALL, BIG),
    ],
)
def test_the_order_is_the_one_stated_or_else_the_printed_one(choice, holds, fails):
    assert verdict_on(CASE % (choice, holds), OracleAdapter()).passed
    assert verdict_on(CASE % (choice, fails), OracleAdapter()).reason == "mismatch"


def test_a_name_with_each_number_twice_takes_two_sources():
    second, first = (f"{{ability: Hero of Bladehold, nth: {nth}}}, " * 2 for nth in (2, 1))
    text = f"""
    players: {{alice: {{battlefield: [2 Hero of Bladehold]}}, bob: }}
    script: [{{attack: [2 Hero of Bladehold], choices: [{{order: [{second}{first}]}}]}}, {{resolve: all}}]
    expect: {{count: [{{name: Soldier, pt: 3/1, is: 4}}]}}
    """
    assert verdict_on(text, OracleAdapter()).passed


def test_a_trigger_that_is_not_waiting_cannot_be_ordered():
    assert verdict_on(CASE % (TOKENS_FIRST.replace("2", "3"), SMALL), OracleAdapter()).verdict == "fail"


@pytest.mark.parametrize(("choice", "expect"), [(TOKENS_FIRST, BIG), ("", SMALL)])
def test_an_engine_that_cannot_be_told_the_order_is_unsupported(choice, expect):
    result = verdict_on(CASE % (choice, expect), OrdersItself())
    assert (result.verdict, result.missing) == ("unsupported", "trigger-order")


def test_such_an_engine_is_still_judged_where_the_order_decides_nothing():
    class LosesTokens(OrdersItself):
        def act(self, action, ask):
            seen = super().act(action, ask)
            return seen | {"objects": [each for each in seen["objects"] if not each["token"]]}

    text = CASE % ("", "{count: [{name: Soldier, is: 2}]}")
    assert verdict_on(text, OrdersItself()).passed
    assert verdict_on(text, LosesTokens()).verdict == "fail"


@pytest.mark.parametrize(
    ("choice", "expect", "warns"), [("", SMALL, True), (TOKENS_FIRST, BIG, False), ("", "{stack: 0}", False)]
)
def test_validate_warns_where_an_open_order_decides(tmp_path, choice, expect, warns):
    (path := tmp_path / "hero.yaml").write_text(CASE % (choice, expect))
    run = CliRunner().invoke(validate, [str(path)])
    assert run.exit_code == 0
    assert ("hero.yaml:5: the outcome depends on the order of the triggers of Hero" in run.output) == warns


def test_explain_tells_the_order():
    told = "\n".join(explain(case_of(CASE % (TOKENS_FIRST, BIG))))
    assert "alice chooses the order ability 2 of Hero of Bladehold and ability 1 of Hero" in told
