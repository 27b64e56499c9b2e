"""Training: it gets a +1/+1 counter when it attacks along with a creature of greater power."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.occurring import whenever_it
from mtg_oracle.keywords.shorthand import ATTACKERS, ATTACKS

_TRAINS = v.KeywordEvent("trains")


def _abilities(_: v.Keyword) -> Abilities:
    stronger = v.changed(ATTACKERS, bounds=(v.Bound("power", ">", v.Stat("power")),))
    train = (v.PutCounters("+1/+1"), v.If("done", (v.Announce(_TRAINS),)))
    return (v.Triggered(train, on=(ATTACKS,), provided=v.Exists(stronger)),)


TRAINING = KeywordAbility(
    name="training",
    rule={"2026": "702.149"},
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(whenever_it("train", _TRAINS),),
    events={_TRAINS: "{subject} trains"},
)
