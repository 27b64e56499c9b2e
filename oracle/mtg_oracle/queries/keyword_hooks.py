"""Whose hooks are called for an object."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import ability_named
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import OptionalCost
from mtg_oracle.queries import statics
from mtg_oracle.state.objects import GameObject


def keywords_of(member: GameObject) -> list[KeywordAbility]:
    """The keywords that it has, and those for whose costs it was cast, even if it has lost them since."""
    names = [each.ability.name for each in member.now.abilities.held if isinstance(each.ability, v.Keyword)]
    names += member.origin.costs if member.origin else ()
    return [record for name in dict.fromkeys(names) if (record := ability_named(name))]


def evasion_ignored(attacker: GameObject, blocker: GameObject) -> set[str | None]:
    """The keywords as though without which it can be blocked by that creature (609.4)."""
    return {
        it.rule.word for it in statics.rules(attacker.game, "evasion_ignored", attacker) if it.covers(blocker)
    }


def bound_for(spell: GameObject) -> v.Zone | None:
    """Where the cost that it was cast for has the card go, whenever it would leave the stack."""
    names = spell.context.costs if spell.context and spell.kind == "spell" else ()
    ways = (record.casting for record in map(ability_named, names) if record)
    return next(filter(None, (way.leaves_stack_for for way in ways if isinstance(way, OptionalCost))), None)
