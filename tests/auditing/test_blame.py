"""A card is blamed only when it is the cause."""

from mtg_conformance.adapters.oracle import OracleAdapter
from mtg_conformance.protocol import Unsupported
from mtg_oracle import vocabulary as v
from support.slips import audits, failures, reworded, with_cards


def test_a_wrong_helper_is_blamed_itself_and_another_takes_its_place():
    (audit,) = audits(with_cards(reworded("Glory Seeker", "", pt="1/2")), "Giant Growth")
    assert {each.verdict for each in audit.results} == {"pass"}
    assert failures(audit.aside) == ["audit.glory-seeker.printed"]


def test_a_wrong_helper_does_not_hide_a_wrong_card():
    growth = reworded("Giant Growth", "Target creature gets +2/+3 until end of turn.")
    (audit,) = audits(with_cards(reworded("Glory Seeker", "", pt="1/2"), growth), "Giant Growth")
    assert failures(audit.results) == ["audit.giant-growth.spell"]


class NoUpkeepPriority(OracleAdapter):
    def act(self, action, ask):
        seen = super().act(action, ask)
        while isinstance(seen, dict) and seen["step"] == "upkeep" and not seen["stack"]:
            seen = super().act({"kind": "pass", "player": seen["priority"]}, ask)
        return seen


def test_a_general_fault_does_not_hide_a_slip_that_shows_before_it():
    growth = reworded("Giant Growth", "Target creature gets +2/+3 until end of turn.")

    class Both(NoUpkeepPriority, with_cards(growth)):
        pass

    assert failures(audits(Both, "Giant Growth")[0].results) == ["audit.giant-growth.spell"]


def test_a_missing_priority_is_one_general_fault():
    done = audits(NoUpkeepPriority, "Giant Growth", "Jump", "Frozen Shade")
    assert [failures(each.results) for each in done] == [[], [], []]
    assert {id for each in done for id in failures(each.aside)} == {
        "audit.general-fault.off-script-advance-upkeep"
    }
    assert all(each.tested < each.abilities for each in done)


def test_an_effect_that_is_wrong_on_every_card_is_one_general_fault():
    class NoLifeGain(OracleAdapter):
        def _card(self, card):
            return v.rewrite(
                super()._card(card), lambda it: v.GainLife(0) if isinstance(it, v.GainLife) else it
            )

    done = audits(NoLifeGain, "Soul Warden", "Lightning Helix", "Kitchen Finks")
    assert [failures(each.results) for each in done] == [[], [], []]
    assert {id for each in done for id in failures(each.aside)} == {"audit.general-fault.gain-life"}


def test_helpers_come_from_the_engines_own_cards():
    have = ["Shock", "Mountain", "Plains", "Hill Giant"]

    class Small(OracleAdapter):
        def place(self, position):
            assert {each["card"]["name"] for each in position["objects"]} <= set(have)
            return super().place(position)

    (audit,) = audits(Small, "Shock", have=have)
    assert {each.verdict for each in audit.results} == {"pass"} and audit.tested == 1


def test_a_listed_helper_that_the_engine_lacks_is_replaced():
    class Lacking(OracleAdapter):
        def _card(self, card):
            if card["name"] == "Glory Seeker":
                raise Unsupported("no such card", card["name"])
            return super()._card(card)

    assert {each.verdict for each in audits(Lacking, "Giant Growth")[0].results} == {"pass"}


def test_an_ability_without_a_scenario_is_untested_and_not_right():
    (audit,) = audits(OracleAdapter, "Shatter", have=["Shatter", "Mountain", "Plains"])
    assert "pass" not in {each.verdict for each in audit.results if ".spell" in each.id}
    assert (audit.tested, audit.abilities) == (0, 1)
    assert any("untested" in each.message and "Artifact" in each.message for each in audit.results)


def test_keywords_are_tried_in_play_on_an_engine_that_reports_none():
    class Silent(with_cards(reworded("Wind Drake", ""))):
        def describe(self):
            return super().describe() | {"keywords": []}

    wrong, right = audits(Silent, "Wind Drake", "Air Elemental")
    assert failures(wrong.results) == ["audit.wind-drake.flying"]
    assert {each.verdict for each in right.results} == {"pass"} and right.tested == 1


def rewritten(change):
    class Engine(OracleAdapter):
        def _card(self, card):
            return v.rewrite(super()._card(card), change)

    return Engine


def test_unchecked_targets_are_one_general_fault_whatever_the_near_miss():
    anything = v.Filter(any=("permanent", "player"))
    engine = rewritten(lambda it: v.changed(it, fits=anything) if isinstance(it, v.Slot) else it)
    done = audits(engine, "Doom Blade", "Smother", "Royal Assassin")
    assert [failures(each.results) for each in done] == [[], [], []]
    assert len({id for each in done for id in failures(each.aside)}) == 1


def test_an_engine_that_picks_its_own_lands_is_told_so_once_and_still_audited():
    class OwnLands(OracleAdapter):
        def act(self, action, ask):
            return super().act({key: it for key, it in action.items() if key != "pay"}, ask)

    done = audits(OwnLands, "Treetop Village", "Frozen Shade", "Soul Warden")
    assert [failures(each.results) for each in done] == [[], [], []]
    assert {id for each in done for id in failures(each.aside)} == {"audit.general-fault.pay"}
    assert all(each.tested for each in done)
