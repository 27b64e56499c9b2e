"""The audit grows with the oracle: each term of the vocabulary has a way to be exercised.

A new term fails here until it has a row in one of the audit's tables (docs/audit.md says which), or is listed
below because what the audit does for every term is enough for it.
"""

from typing import get_args

import pytest

from mtg_conformance.adapters.oracle import oracle_card
from mtg_conformance.auditing import (
    conditions,
    exercising,
    filters,
    furnishing,
    occasions,
    probes,
    props,
    situations,
)
from mtg_conformance.auditing.deriving import Deriver
from mtg_conformance.auditing.helpers import Helpers
from mtg_conformance.auditing.statements import Reach
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import defined_at, index
from mtg_oracle.editions.switches import EDITIONS
from support.slips import POOL

# Their own filters, choices, amounts and conditions say all that must be around them, and what they do shows
# at a checkpoint or in an ability that they leave behind.
WALKED = """
BecomeMonarch ChooseChapter CompletedDungeons DoorIs Flip HasInitiative IsSolved Meld Monarch Mutations
ExileUntilCrowned FlipCoins FlipsWon Retain SetName
Prepare RingTempts SetLevel SetTime TakeInitiative TimeIs TimesTempted Unlock Venture
Adapt AddMana AddTypes Alike AllOf Amass Announce AnyOf Apply Ascend Assimilate Attach BecomeCopy
BecomePlotted Cascade Cast CastCopyOfSpell CastFrom Champion ChangeText Compare ControllerOf Convokers
CopySpell Counter CreateToken CreatureByNature Delay Depending Devour Devoured During EmpowerJace Encode
Encoded EndGame EndTurn Exists ExtraPhases ExtraTurn ExtraUpkeep Fitting FlipCoin Flipped ForEach ForecastTime
GainLife GetEmblem Goad Grant Half Harness HasCitysBlessing HasEnduringStory Haunt Haunted Heal Hide If
IncreaseSpeed Investigate Involved Is KeepsControl LoseLife ManaSpent Monstrosity NoManaCost Not
OpponentCopies OpponentsAttacked OwnerOf Paid Pair Pick Populate PowersUpForLess Recruit Regenerate Remember
RemoveTypes Reselect Resolutions RevealedAsDrawn RollDie Rolled Sacrifice Saddle SetAttacking SetColors
SetStatus SetTypes SetX Shuffle SpellWasWarped SquadSize Support SwapAura SymbolsPaidWithLife Tap
TappedThisTurnFor Target ThePair Times TimesReplicated Together WarpOut WasTappedFor
Again ChooseOption Chose KeepChoices PayAnyAmount Repeat
Delved
Giver PhaseOutUntil StationPower UnspentMana
PhaseOutUntil
ChooseNumber CommandCasts CouldProduce InIdentity Raised Redirect TallyOfGame TurnsBegun
Airbend Bolster ChoosePile Clash Cloak Detain Discover DoubleCounters Earthbend
Endure ExchangeLifeWith ExchangeZones Exert Fateseal Incubate Instruct ManifestDread
Picked Suspect TakeCounters TimeTravel VillainousChoice Vote Waterbend
PaidToCast
Retarget
Simultaneously
Heads
""".split()
# Events that only the card's own other abilities bring about.
OWN_DOING = ["transforms"]
# The audit reports an ability that depends on one of these as untested.
OUT_OF_REACH = {
    "triggers": "an ability triggering is an event of one card's wording",
    "takes_dice": "no helper rolls a die",
    "set_in_motion": "schemes are no cards of a deck",
    "chosen name": "nor are conspiracies",
    "resolving": "nothing can be tried while a spell resolves",
    "two faces": "helpers have one face",
    "commander": "scenarios are of plain games",
    "triggered": "no helper leaves a triggered ability on the stack",
}
# States that the card itself is in, or is not, by being cast and by the turn going on.
BY_PLAYING = ["began turn untapped", "new since upkeep", "x cost", "own spell", "had to attack"]


def test_each_term_has_a_way():
    list(map(defined_at, index().terms.values()))  # those of keywords and mechanics
    sorts = (v.Effect, v.Change, v.Ability, v.RefTerm, v.AmountTerm, v.ConditionTerm)
    terms = {term.__name__ for sort in sorts for term in v.terms_of(sort).values()}
    tabled = {*furnishing.NEEDS, *furnishing.PREFERENCES}
    tabled |= {term.__name__ for term in (*conditions.DIALS, *exercising.WAYS)}
    assert terms - tabled - {*WALKED} == set()
    assert {*WALKED} <= terms


def test_each_event_rule_and_state_has_a_way():
    events = get_args(get_args(v.EventKind)[0])
    assert {*events} - {*occasions.OCCASIONS, *OWN_DOING, *OUT_OF_REACH} == set()
    assert {*get_args(v.RuleName)} - {*probes.PROBES} == set()
    reached = situations.STATES | filters.PRINTED_STATES | props.PLACED_STATES
    assert {*get_args(v.State)} - {*reached, *BY_PLAYING, *OUT_OF_REACH} == set()


@pytest.mark.slow
def test_nine_in_ten_abilities_of_the_bundled_cards_are_seen_at_work():
    deriver = Deriver(Helpers(POOL, EDITIONS["2026"]), Reach())
    derived = [deriver.derive(oracle_card(POOL.find(name))) for name in sorted(POOL.names())[::6]]
    tested, untested = (
        sum(bool(part.ability) for each in derived for part in getattr(each, kind))
        for kind in ("tested", "untested")
    )
    assert tested >= 9 * untested
