"""Ninjutsu: from hand, it takes the place of an unblocked attacker."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, cost_of

_COMMANDER = v.Filter(("commander",))


def _abilities(keyword: v.Keyword) -> Abilities:
    unblocked = v.Choose(v.changed(YOUR_CREATURES, all=("Creature", "unblocked")))
    enter = v.Move("self", "battlefield", tapped=True, attacking=True, attacking_like="paid")
    ability = v.Activated((enter,), cost=v.changed(cost_of(keyword), bounce=unblocked), zone="hand")
    if keyword.quality != _COMMANDER:
        return (ability,)
    # Commander ninjutsu is one ability in either zone (702.49d).
    zones: tuple[v.Zone, ...] = ("hand", "command")
    return tuple(
        v.Continuous("self", (v.Grant(abilities=(v.changed(ability, zone=zone),)),), zone=zone)
        for zone in zones
    )


def _read_commander(_: Reading, mana: str) -> list[v.Keyword]:
    return [v.Keyword("ninjutsu", v.Cost(mana), quality=_COMMANDER)]


NINJUTSU = KeywordAbility(
    name="ninjutsu",
    rule={"2014": "702.48", "2026": "702.49"},
    form="cost",
    abilities=_abilities,
    wordings=(Wording("keyword_line", '"commander ninjutsu" SYMBOLS', _read_commander),),
)
