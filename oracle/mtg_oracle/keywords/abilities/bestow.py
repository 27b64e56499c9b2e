"""Bestow: for another cost it is an Aura, and a creature again once it has nothing to enchant."""

from collections.abc import Callable

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.shorthand import CREATURES
from mtg_oracle.state.objects import GameObject, Player

_BESTOWED = "bestowed"


def _abilities(_: v.Keyword) -> Abilities:
    aura = (
        v.SetTypes(("Enchantment", "Aura")),
        v.Grant(abilities=(v.Keyword("enchant", quality=CREATURES),)),
    )
    return (v.Continuous("self", aura, condition=v.Is("self", v.Filter((_BESTOWED,))), zone="anywhere"),)


def _bestow(spell: GameObject) -> None:
    spell.designations |= {_BESTOWED}


def _is_bestowed(it: GameObject) -> bool:
    """It ceases to be the moment that its host leaves, before any check (701.3d, 702.103f)."""
    if _BESTOWED not in it.designations:
        return False
    host = it.attached_to
    if it.zone != "battlefield":
        return True
    return host is not None and not (host.left if isinstance(host, Player) else host.gone)


def _illegal_targets(spell: GameObject) -> bool:
    """It resolves as a creature spell (702.103e)."""
    if _BESTOWED not in spell.designations:
        return False
    spell.designations -= {_BESTOWED}
    spell.game.touch()
    return True


def _illegal_host(aura: GameObject) -> Callable[[], None] | None:
    """It comes off and stays (702.103f)."""

    def come_off() -> None:
        aura.attached_to = None
        aura.designations -= {_BESTOWED}

    return come_off if _BESTOWED in aura.designations else None


BESTOW = KeywordAbility(
    name="bestow",
    rule={"2014": "702.102", "2026": "702.103"},
    form="cost with X",
    abilities=_abilities,
    qualities={_BESTOWED: _is_bestowed},
    illegal_targets=_illegal_targets,
    illegal_host=_illegal_host,
    casting=AlternativeCost(proposed=_bestow),
)
