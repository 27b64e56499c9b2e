"""Which types of mana an instruction can add, where that goes by other objects."""

from collections.abc import Iterator

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import Context, static_context
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.mana import letters, parse_cost
from mtg_oracle.vocabulary.words import COLOR_OF

_ZONES = ("command", "battlefield", "stack", "graveyard", "exile", "hand", "library")


def options(context: Context, effect: v.AddMana, asking: frozenset[GameObject] = frozenset()) -> list[str]:
    """With none, it adds no mana (106.5)."""
    stated = [each for each in map(letters, effect.mana) if each]
    if effect.like is None:
        return stated
    if effect.like == "commander_identity":
        game = context.game
        cards = (each for zone in _ZONES for each in game.zone(zone) if each.piece.commander)
        types = {letter for each in cards if each.owner is context.you for letter in _identity(each)}
    elif effect.like == "produced":
        types = set(context.event.mana if context.event else "")
    elif effect.like == "colors":
        colors = {color for each in references.objects(context, effect.of) for color in each.now.colors}
        types = {letter for letter, color in COLOR_OF.items() if color in colors}
    else:
        models = (each for each in references.objects(context, effect.of) if each not in asking)
        types = {letter for each in models for letter in _could_produce(each, asking | {each})}
    return [each for each in stated if each in types]


def _could_produce(permanent: GameObject, asking: frozenset[GameObject]) -> Iterator[str]:
    """If any ability of its own resolved now, whatever it costs (106.7)."""
    context = static_context(permanent)
    for held in permanent.now.abilities.held:
        if isinstance(held.ability, v.Activated | v.Triggered):
            yield from _added(context, held.ability.effects, asking)


def _added(context: Context, effects: tuple[v.Effect, ...], asking: frozenset[GameObject]) -> Iterator[str]:
    for effect in effects:
        if isinstance(effect, v.AddMana):
            yield from (
                "".join(options(context, effect, asking)) if amounts.natural(context, effect.amount) else ""
            )
        elif isinstance(effect, v.If):
            taken = effect.effects if amounts.holds(context, effect.condition) else effect.otherwise
            yield from _added(context, taken, asking)
        elif isinstance(effect, v.May | v.Pick):
            yield from _added(
                context, effect.effects if isinstance(effect, v.May) else sum(effect.options, ()), asking
            )


def _identity(commander: GameObject) -> Iterator[str]:
    """The colours of each face, and of the mana symbols in its cost and abilities (903.4)."""
    for term in v.walk(commander.piece.card):
        if isinstance(term, v.Face) and commander.piece.card and term in commander.piece.card.faces:
            yield from map(letters, (*parse_cost(term.cost).colors, *(term.colors or ())))
        elif isinstance(term, v.Cost):
            yield from map(letters, parse_cost(term.mana).colors)
        elif isinstance(term, v.AddMana) and len(term.mana) < len(COLOR_OF):  # "any color" has no symbols
            yield from "".join(map(letters, term.mana))
