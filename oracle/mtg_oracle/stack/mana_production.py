"""Effects that replace the mana which a permanent is tapped for (106.12b)."""

from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import statics
from mtg_oracle.state.context import Event
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import GameObject, Player


def as_replaced(source: GameObject, player: Player, made: tuple[Mana, ...]) -> tuple[Mana, ...]:
    """Restrictions and what else goes with the mana stay (106.6)."""
    known = statics.index(source.game).rules
    if not made or not ("produces_times" in known or "produces_instead" in known):
        return made
    factors = [it.amount for it in statics.rules(source.game, "produces_times", source) if it.binds(player)]
    changes = {it.rule for it in statics.rules(source.game, "produces_instead", source) if it.binds(player)}
    if len(changes) + bool(factors) > 1:
        raise NotSupported("the order of several replacements of mana cannot be chosen")
    for factor in factors:
        made *= factor
    for rule in changes:
        if len(made) >= rule.least:
            made = tuple(each._replace(type=rule.word or "C") for each in (made[:1] if rule.amount else made))
    return made


def tapping(source: GameObject, player: Player, made: tuple[Mana, ...]) -> Event:
    return Event("tapped_for_mana", source, player=player, mana="".join(each.type for each in made))
