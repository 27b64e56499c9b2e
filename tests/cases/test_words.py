"""Keywords, costs and other words: a slip in a case or in an adapter never turns a check off."""

import pytest
from click.testing import CliRunner

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.cases import load_cases
from mtg_conformance.cases.building import case_schema
from mtg_conformance.cli.validate import command as validate
from mtg_conformance.diagnosis import _PROBES, _play_probes, _unknown_words
from mtg_conformance.errors import InvalidInput
from mtg_conformance.terms import ALL_KEYWORDS, CARD_TYPES, SUPERTYPES
from mtg_oracle.cards.keyword_index import index
from support.stage import Stage, case_of, verdict_on

OX = "players: {alice: {battlefield: [Ox]}, bob: }\nexpect: {objects: {Ox: {%s}}}"


def verdict(stated, description=None, **fields):
    stage = Stage(description=description, begin=lambda stage: stage.set("Ox", **fields))
    return verdict_on(OX % stated, stage).verdict


@pytest.mark.parametrize(
    ("stated", "field", "reported"),
    [
        *(
            ("lacks: [first strike]", "keywords", [each])
            for each in ("first_strike", "FirstStrike", "first-strike")
        ),
        ("has: [first strike]", "keywords", ["FIRST_STRIKE"]),
        ("lacks: [flying]", "keywords", ["FlyingAbility"]),
        ("lacks: [vigilance]", "keywords", ["vigilence"]),
        ("lacks: [ward]", "keywords", ["ward {2}"]),
        ("lacks: [protection from red]", "keywords", ["protection_from_red"]),
        ("is_not: [red]", "colors", ["R"]),
        ("is_not: [Planeswalker]", "types", ["Planes_Walker"]),
        ("types: [Creature]", "types", ["Creatures"]),
        ("is_not: [Time Lord]", "subtypes", ["TimeLord"]),
        ("has_counters: {+1/+1: 0}", "counters", {"P1P1": 1}),
        ("has_counters: {+1/+1: 0}", "counters", {"+1+1": 1}),
    ],
)
def test_a_near_miss_from_the_adapter_is_an_error(stated, field, reported):
    assert verdict(stated, **{field: reported}) == "error"


@pytest.mark.parametrize(
    ("stated", "field", "reported"),
    [
        ("lacks: [flash]", "keywords", ["flashback", "a keyword of next year"]),
        ("lacks: [hexproof]", "keywords", ["hexproof from", "hexproof from red"]),
        ("lacks: [protection from blue]", "keywords", ["protection from elves", "protection from black"]),
        ("has: [ward]", "keywords", ["ward", "ward 2"]),
        ("has: [flying]", "keywords", ["Flying", "first_strike"]),
        ("is_not: [Bear]", "subtypes", ["Boar"]),
        ("has_counters: {+1/+1: 0}", "counters", {"-1/-1": 1, "+1/+0": 1}),
    ],
)
def test_another_word_is_no_near_miss(stated, field, reported):
    assert verdict(stated, **{field: reported}) == "pass"


@pytest.mark.parametrize("stated", ["has: [flashback]", "lacks: [flashback]"])
@pytest.mark.parametrize("reported", [[], ["flashback"]])
def test_a_rarer_keyword_is_judged_only_if_the_adapter_lists_it(stated, reported):
    assert verdict(stated, keywords=reported) == "unsupported"
    holds = stated.startswith("has") == bool(reported)
    assert verdict(stated, {"keywords": ["flashback"]}, keywords=reported) == ("pass" if holds else "fail")


def test_a_token_gets_a_rarer_keyword_only_from_an_adapter_that_lists_it():
    text = OX.replace("[Ox]", "[{token: {name: Ox, types: [Creature], pt: 1/1, keywords: [decayed]}}]")
    assert verdict_on(text % "tapped: false").missing == "decayed"
    assert verdict_on(text % "has: [decayed]", OracleAdapter()).passed


def test_the_schema_the_runner_and_the_oracle_agree_on_words():
    listed = {
        name: part["items"]["enum"]
        for name, part in case_schema().schema["$defs"].items()
        if name in ("keywords", "types", "supertypes")
    }
    assert sorted(listed["keywords"]) == sorted(set(ALL_KEYWORDS))
    assert (listed["types"], listed["supertypes"]) == (list(CARD_TYPES), list(SUPERTYPES))
    assert index().abilities.keys() - set(ALL_KEYWORDS) == set()


def test_check_adapter_finds_a_misspelled_keyword_and_lets_a_real_one_be():
    class Underscores(OracleAdapter):
        def act(self, action, ask):
            seen = super().act(action, ask)
            spelled = [
                each | {"keywords": [word.replace(" ", "_") for word in each["keywords"]]}
                for each in seen["objects"]
            ]
            return seen | {"objects": spelled}

    description = Underscores().describe() | {
        "features": [],
        "keywords": ["flashback", "flashforward", "first strike"],
    }
    assert list(_unknown_words(description)) == []
    assert [each.outcome for each in _unknown_words(description | {"keywords": ["first_strike"]})] == [
        "problem"
    ]
    checks = _play_probes(load_cases(_PROBES), Underscores(), description)
    assert [each.title for each in checks if each.outcome == "problem"] == [
        "keywords are spelled as in a case"
    ]


CAST = """\
players: {alice: {battlefield: [5 Mountain], hand: [Burst Lightning]}, bob: {life: 4}}
script: [{cast: Burst Lightning, targets: [bob], costs: [%s]}, {resolve: top}]
expect: {result: {winner: alice}, %s}
"""


@pytest.mark.parametrize("cost", ["kickr", "Kickers", "jumpstart", "flash back"])
def test_a_misspelled_cost_is_invalid(cost):
    with pytest.raises(InvalidInput, match="unknown cost .*did you mean"):
        case_of(CAST % (cost, ""))


@pytest.mark.parametrize(
    ("cost", "stated", "warning"),
    [
        ("Kicker", "", ""),
        ("moonlight", "", "case.yaml:2: the oracle cannot check case: step 1"),
        (
            "kicker",
            "players: {alice: {life: 3, hand: 0}}",
            "alice.hand cannot be checked after the game's end",
        ),
    ],
)
def test_validate_says_what_the_oracle_cannot_check(tmp_path, cost, stated, warning):
    (path := tmp_path / "case.yaml").write_text(CAST % (cost, stated))
    run = CliRunner().invoke(validate, [str(path)])
    assert run.exit_code == 0
    assert warning in run.output and ("warning" in run.output) == bool(warning)
