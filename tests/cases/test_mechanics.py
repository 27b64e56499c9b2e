"""What the format has for special actions, chance, names, designations, emblems and the sideboard."""

import pytest

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.errors import InvalidInput
from mtg_conformance.terms import FEATURES
from support.stage import Stage, case_of, verdict_on

TABLE = """\
players:
  alice:
    battlefield: [Ox, 2 Mountain, Shock]
    hand: [Shock, Dismember, Fire // Ice]
    graveyard: [Forest]
    library: [Hen, Owl, Elk]
  bob: {}
"""
GOES_ON = "\nexpect: {result: ongoing}"


def script(steps):
    return f"{TABLE}script: [{steps}]{GOES_ON}"


def alice(placed, expected="life: 20"):
    return f"players: {{alice: {{{placed}}}, bob: }}\nexpect: {{players: {{alice: {{{expected}}}}}}}"


@pytest.mark.parametrize(
    ("text", "feature"),
    [
        (script("{cast: Shock, costs: [Convoke], pay: [Mountain, Ox]}"), "payment-help"),
        (script("{cast: Dismember, pay: []}"), "phyrexian-life"),
        (script("{special: foretell, card: Shock}"), "special-actions"),
        (script("{cast: Shock, choices: [{coin: win, optional: true}]}"), "chance"),
        (script("{cast: Shock, choices: [{name: Shock}]}"), "naming-cards"),
        (script("{cast: Shock, choices: [{option: Khans}]}"), "named-options"),
        (alice("designations: {monarch: true}"), "designations"),
        (alice("", "designations: {monarch: false}"), "designations"),
        (alice("emblems: [Ox]"), "emblems"),
        (alice("", "emblems: 0"), "emblems"),
        (alice("sideboard: [Shock]"), "sideboard"),
        (alice("", "library_top: [Plains]"), "library-order"),
    ],
)
def test_an_adapter_without_the_feature_is_sent_nothing(text, feature):
    stage = Stage(description={"features": [each for each in FEATURES if each != feature]})
    result = verdict_on(text, stage)
    assert (result.verdict, result.missing, hasattr(stage, "position")) == ("unsupported", feature, False)


@pytest.mark.parametrize(
    ("step", "sent"),
    [
        ("{special: foretell, card: Shock}", {"kind": "special", "name": "foretell", "object": "c5"}),
        ("{special: unlock, card: Ice}", {"name": "unlock", "object": "c7", "half": "Ice"}),
        ("{special: end effect, card: Shock, pay: [Mountain]}", {"object": "c4", "pay": ["c2"]}),
        ("{cast: Shock, costs: [delve], pay: [2 Mountain, Forest]}", {"pay": ["c2", "c3", "c8"]}),
        ("{cast: Dismember, pay: []}", {"pay": []}),
    ],
)
def test_an_action_is_sent_in_the_protocols_terms(step, sent):
    assert verdict_on(script(step), stage := Stage()).passed
    assert stage.actions[1].items() >= sent.items()


@pytest.mark.parametrize(
    ("choice", "question", "answer"),
    [
        ("{coin: Lose}", {"kind": "coin", "options": ["win", "lose"]}, "lose"),
        ("{die: 17}", {"kind": "die", "min": 1, "max": 20}, 17),
        ("{random: [Dismember]}", {"kind": "random", "options": ["c5", "c6"], "min": 1, "max": 1}, ["c6"]),
        ("{name: lightning bolt}", {"kind": "name"}, "Lightning Bolt"),
        ("{name: ice}", {"kind": "name"}, "Ice"),
        ("{option: khans}", {"kind": "option", "options": ["Dragons", "Khans"]}, "Khans"),
        ("", {"kind": "coin", "options": ["heads", "tails"]}, "heads"),
        ("", {"kind": "die", "min": 1, "max": 6}, 1),
        ("", {"kind": "random", "options": ["c5", "c6"], "min": 1, "max": 1}, ["c5"]),
    ],
)
def test_chance_and_names_are_answered(choice, question, answer):
    stage = Stage(cast=lambda stage: stage.ask(**question) and None)
    assert verdict_on(script(f"{{cast: Shock, choices: [{choice}]}}"), stage).passed
    assert stage.answers == [answer]


def with_designations(stated, of_player, of_ox):
    def begin(stage):
        stage.players["p1"]["designations"] = of_player
        stage.set("Ox", designations=of_ox)

    known = ["monarch", "ring", "room", "level", "unlocked"]
    stage = Stage(description={"designations": known}, begin=begin)
    return verdict_on(f"{TABLE}expect: {stated}", stage).verdict


@pytest.mark.parametrize(
    ("statement", "right", "wrong"),
    [
        ("{players: {alice: {designations: %s}}}", "{monarch: true}", "{monarch: false}"),
        ("{players: {alice: {designations: %s}}}", "{ring: 2, room: null}", "{ring: 1}"),
        ("{players: {bob: {designations: %s}}}", "{monarch: false, ring: 0}", "{room: Cave Entrance}"),
        ("{objects: {Ox: {designations: %s}}}", "{unlocked: [hall, Attic], level: 1}", "{unlocked: [Hall]}"),
        ("{objects: {Mountain: {designations: %s}}}", "{unlocked: []}", "{level: 2}"),
        ("{players: {alice: {library_top: %s}}}", "[Hen, Owl]", "[Owl, Hen]"),
        ("{players: {alice: {library_bottom: %s}}}", "[Owl, Elk]", "[Elk, Owl]"),
        ("{players: {bob: {library_top: %s}}}", "[10 Plains]", "[11 Plains]"),
    ],
)
def test_what_is_stated_is_compared(statement, right, wrong):
    held = {"monarch": True, "ring": 2}, {"unlocked": ["Attic", "Hall"]}
    assert [with_designations(statement % each, *held) for each in (right, wrong)] == ["pass", "fail"]


def test_a_designation_that_the_adapter_does_not_list_is_unsupported():
    assert with_designations("{players: {bob: {designations: {initiative: false}}}}", {}, {}) == "unsupported"


@pytest.mark.parametrize("placed", ["designations: {monarch: true}", "emblems: [Ox]"])
def test_an_adapter_that_drops_what_is_placed_errs(placed):
    assert verdict_on(alice(placed), Stage(description={"designations": ["monarch"]})).verdict == "error"


def test_a_card_can_leave_the_sideboard():
    text = alice("sideboard: [Shock, Ox]", "sideboard: [Ox], hand: [Shock]")
    assert verdict_on(text, Stage(begin=lambda stage: stage.set("Shock", zone="hand"))).passed
    assert verdict_on(text).reason == "mismatch"


def test_emblems_are_counted_and_named_by_their_card():
    placed = 'emblems: ["2 Elspeth, Knight-Errant", "Mu Yanling, Sky Dancer"]'
    assert verdict_on(alice(placed, placed), OracleAdapter()).passed
    assert (
        verdict_on(alice(placed, 'emblems: ["3 Elspeth, Knight-Errant"]'), OracleAdapter()).verdict == "fail"
    )
    assert "makes no emblem" in verdict_on(alice("emblems: [Shock]"), OracleAdapter()).message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (script("{special: fortell, card: Shock}"), 'did you mean "foretell"'),
        (script("{special: foretell}"), 'needs the key "card"'),
        (script("{special: unlock, card: Fire // Ice}"), "needs `half`"),
        (script("{cast: Shock, choices: [{die: 3, refuse: [7]}]}"), 'does not go with "die"'),
        (script("{cast: Shock, choices: [{name: Dismembr}]}"), 'did you mean "Dismember"'),
        (alice("designations: {monarck: true}"), 'did you mean "monarch"'),
        (alice("designations: {room: Cave Entrance}"), "needs both"),
        (alice("hand: [{card: Ox, designations: {monstrous: true}}]"), "is for what is in battlefield"),
        (
            alice("designations: {monarch: yes}").replace("bob: ", "bob: {designations: {monarch: true}}"),
            "only one",
        ),
    ],
)
def test_a_slip_is_refused_with_its_cause(text, words):
    with pytest.raises(InvalidInput, match=words):
        case_of(text)


@pytest.mark.parametrize(
    ("choice", "options", "verdict"),
    [
        ("{random: [Dismember]}", None, "unsupported"),
        ("{coin: win}", None, "fail"),
        ("{option: Khans}", ["First", "Second"], "unsupported"),
        ("", ["First", "Second"], "unsupported"),
    ],
)
def test_an_engines_own_generator_or_wording_is_no_fault(choice, options, verdict):
    stage = Stage(cast=lambda stage: options and stage.ask("option", options=options) and None)
    assert verdict_on(script(f"{{cast: Shock, choices: [{choice}]}}"), stage).verdict == verdict
