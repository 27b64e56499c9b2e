"""The keys of variants and multiplayer options, and what the oracle will not guess about them."""

import pytest

from mtg_conformance import InvalidInput
from mtg_conformance.adapters.oracle import OracleAdapter
from support.stage import Stage, case_of, outcome, verdict_on

EXPECT = "\nexpect: {result: ongoing}"
BANDS = "\nscript: [{{{}, choices: [{{bands: [[{}]]}}]}}]"
AGENDA = "{card: Immediate Action, face_up: false, chosen_name: grizzly bears}"


def table(alice="", top="", others="bob: {}, carol: {}"):
    return f"{top}\nplayers: {{alice: {{{alice}}}, {others}}}"


@pytest.mark.parametrize(
    ("text", "feature"),
    [
        (table(top="range_of_influence: 1"), "range-of-influence"),
        (table(top="attack_multiple_players: no"), "one-defender"),
        (table(top="start: {time: Night}"), "day-and-night"),
        (table("command: [Orim]", "variant: vanguard"), "vanguard"),
        (table(f"command: [{AGENDA}]", "variant: conspiracy"), "conspiracy"),
        (table("graveyard: [{card: Hill Giant, stickers: [{pt: 5/1}]}]"), "stickers"),
        (table("battlefield: [2 Hill Giant]") + "\nscript: [{attack: [], choices: [{bands: []}]}]", "bands"),
    ],
)
def test_an_engine_without_the_feature_is_never_given_the_case(text, feature):
    others = sorted(case_of(text + EXPECT).features - {feature})
    result = verdict_on(text + EXPECT, Stage(description={"features": others}))
    assert (result.verdict, result.missing) == ("unsupported", feature)


def test_the_defender_of_two_players_needs_no_choosing():
    assert case_of(table(top="attack_multiple_players: false", others="bob: {}") + EXPECT).features == set()


def test_what_an_adapter_is_sent():
    sticker = "exile: [{card: Hill Giant, stickers: [{pt: 5 / 1}, {keywords: [Flying]}]}]"
    case = case_of(table(f"{sticker}, command: [{AGENDA}]", "variant: conspiracy") + EXPECT)
    giant, agenda = case.position["objects"][:2]
    assert giant["stickers"] == [{"power": 5, "toughness": 1}, {"keywords": ["flying"]}]
    assert (agenda["face_up"], agenda["chosen_name"]) == (False, "Grizzly Bears")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (table(top="attack_multiple_players: false\nstart: {step: begin_combat}"), "start in main1"),
        (table("hand: [{card: Hill Giant, stickers: [{pt: 5/1}]}]"), "has no stickers"),
        (table("exile: [{card: Hill Giant, stickers: [{keywords: []}]}]"), "a sticker needs"),
        (table("command: [{card: Orim, timestamp: 1}]", "variant: vanguard"), "remove its timestamp"),
        (table("command: [{card: Orim, face_up: false}]", "variant: vanguard"), "always face up"),
        (table("command: [Immediate Action]", "variant: conspiracy"), "chosen_name"),
        (table(f"command: [{AGENDA}]"), "needs `variant: conspiracy`"),
        (table("hand: [{card: Shock, chosen_name: Shock}]", "variant: conspiracy"), "is for a conspiracy"),
        (
            table("hand: [Shock]") + "\nscript: [{attack: [], choices: [{bands: [[Shock, bob]]}]}]",
            "is a player",
        ),
        (
            table("battlefield: [2 Hill Giant]") + BANDS.format("advance: end", "2 Hill Giant"),
            "`attack` step",
        ),
        (table("battlefield: [Hill Giant]") + BANDS.format("attack: []", "Hill Giant"), "two or more"),
    ],
)
def test_a_mistake_gets_its_mend(text, message):
    with pytest.raises(InvalidInput, match=message):
        case_of(text + EXPECT)


def test_creatures_that_differ_only_in_a_sticker_are_told_apart():
    bears = "battlefield: [Grizzly Bears, {card: Grizzly Bears, stickers: [{pt: 2/2}]}]"
    script = "\nscript: [{advance: begin_combat}, {attack: [Grizzly Bears]}]"
    assert outcome(table(bears) + script + EXPECT) == "off-script"


def test_a_draw_for_one_player_is_unsupported_where_it_is_not_reported():
    assert (
        outcome(table(top="range_of_influence: 1") + "\nexpect: {players: {bob: {drew: false}}}")
        == "unsupported"
    )


ARCHENEMY = "variant: archenemy"
SCHEMES = "command: [Roots of All Evil]"


@pytest.mark.parametrize(
    "text",
    [
        table(f"{SCHEMES}, life: 0", ARCHENEMY),
        table(SCHEMES, f"{ARCHENEMY}\nstart: {{step: end}}") + "\nscript: [{advance: upkeep}]",
        table(f"{SCHEMES}, battlefield: [Hill Giant]", ARCHENEMY) + "\nscript: [{attack: [Hill Giant]}]",
        table(SCHEMES, f"{ARCHENEMY}\nstart: {{active: bob}}", "bob: {}, carol: {hand: [Ornithopter]}")
        + "\nscript: [{cast: Ornithopter}]",
        table(
            "life: 10, poison: 10, battlefield: [{card: Lich's Mirror, owner: bob}]", "range_of_influence: 1"
        ),
    ],
    ids=["a team wins", "a team's turn", "a team defends", "a teammate acts", "a loop within a range"],
)
def test_the_oracle_does_not_guess(text):
    assert outcome(text + EXPECT, OracleAdapter()) == "unsupported"


def test_a_teammate_is_no_opponent():
    others = "bob: {hand: [Shock], mana: R}, carol: {battlefield: [Gladecover Scout]}"
    script = "\nscript: [{cast: Shock, targets: [Gladecover Scout]}]\nexpect: {stack: [Shock]}"
    assert outcome(table(SCHEMES, ARCHENEMY, others) + script, OracleAdapter()) == "pass"
    assert outcome(table("", "", others) + script, OracleAdapter()) == "refused-legal"


RANGE = "range_of_influence: 1"
LURE = """
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Grizzly Bears]}
  carol: {}
  dave: {battlefield: [{card: Lure, attached_to: Hill Giant}]}
script: [{attack: [Hill Giant]}, {block: {}}]
expect: {objects: {Grizzly Bears: {blocking: false}}}
"""
UNDYING = """
players:
  alice: {battlefield: [{card: Young Wolf, owner: carol}], hand: [Shock], mana: R}
  bob: {}
  carol: {}
  dave: {}
script: [{cast: Shock, targets: [Young Wolf]}, {resolve: all}]
expect: {objects: {Young Wolf: {zone: graveyard}}}
"""
DEALT_DAMAGE = """
cards: [{name: Pits, type: Enchantment, text: "Whenever a creature is dealt damage, you gain 1 life."}]
players:
  alice: {hand: [Shock], mana: R}
  bob: {battlefield: [Hill Giant]}
  carol: {battlefield: [Pits]}
  dave: {}
script: [{cast: Shock, targets: [Hill Giant]}, {resolve: all}]
expect: {players: {carol: {life: 21}}}
"""


@pytest.mark.parametrize(("text", "unlimited"), [(LURE, "fail"), (UNDYING, "fail"), (DEALT_DAMAGE, "pass")])
def test_how_the_oracle_reads_a_range_where_the_library_holds_no_engine_to_it(text, unlimited):
    assert outcome(RANGE + text, OracleAdapter()) == "pass"
    assert verdict_on(text, OracleAdapter()).verdict == unlimited
