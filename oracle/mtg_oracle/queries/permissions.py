"""Effects that let a player play a card from somewhere other than their hand (601.3)."""

from collections.abc import Sequence
from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.state import decisions, instructions
from mtg_oracle.state.context import ActiveAbility, Context, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player, uses
from mtg_oracle.vocabulary.words import CARD_TYPES

_EXILED_INSTEAD = v.Replace(v.On("moves", "remembered", destination="graveyard"), "exile")


def find(
    game: Game, player: Player, card: GameObject, played: GameObject, unlike: Sequence[v.Permit] = ()
) -> ActiveAbility | None:
    """To play a card as this spell or land. Of several, a free one, or one with no strings attached.

    Those that set the same price as one of `unlike` are passed over.
    """
    as_land = played.zone == "battlefield"
    found = []
    for active in statics.index(game).permits:
        permit, context = active.ability, active.context
        assert isinstance(permit, v.Permit)
        spent = permit.once_per_turn and uses(player)[active.key]
        if spent or (as_land and permit.spells_only) or not references.includes(context, permit.what, card):
            continue
        if any(_price(permit) == _price(each) for each in unlike):
            continue
        if permit.paying and not (played.context and permit.paying in played.context.costs):
            continue
        outer, context.affected = context.affected, card
        allowed = references.includes(context, permit.who, player) and amounts.holds(
            context, permit.condition
        )
        context.affected = outer
        if allowed and references.includes(context, permit.fits, played, in_zone=False):
            found.append((_drawbacks(permit), active))
    least = min((drawbacks for drawbacks, _ in found), default=None)
    best = [active for drawbacks, active in found if drawbacks == least]
    return _by_type(player, best) if best else None


def _by_type(player: Player, permits: list[ActiveAbility]) -> ActiveAbility:
    """Where one source allows a spell of each type, the caster says which this one counts as."""
    source = permits[0].context.source
    by_type = {
        word: each
        for each in permits
        if isinstance(each.ability, v.Permit) and each.ability.once_per_turn and each.context.source is source
        for word in CARD_TYPES.intersection(each.ability.fits.all if each.ability.fits else ())
    }
    if len(set(by_type.values())) < 2:
        return permits[0]
    return by_type[decisions.word(source.game, player, source, "type", sorted(by_type))]


def _price(permit: v.Permit) -> tuple[object, ...]:
    return permit.free, permit.cost, permit.terms.additional, permit.terms.any_mana


def _drawbacks(permit: v.Permit) -> tuple[bool, ...]:
    terms = permit.terms
    strings = permit.once_per_turn or permit.grants or permit.then_exiled or terms.effects
    return not permit.free, bool(terms.additional), bool(permit.cost), not terms.any_mana, bool(strings)


def attach(context: Context, effects: Sequence[v.Effect], played: GameObject) -> None:
    """What an effect or some mana does for the spell or land that it was used for."""
    if effects:
        instructions.follow(replace(context, fixed_controller=context.you, subjects=[played]), effects)


def use_up_rules(spell: GameObject) -> None:
    """A rule for the next spell of some kind is from now on for this one alone."""
    for lasting in spell.game.lasting:
        rule = lasting.ability
        is_next = isinstance(rule, v.Rule) and rule.spells == "next"
        if is_next and isinstance(rule, v.Rule) and references.includes(lasting.context, rule.what, spell):
            lasting.ability, lasting.context.each = v.changed(rule, what="each", spells=None), spell
            spell.game.touch()


def exile_afterwards(context: Context, spell: GameObject) -> None:
    game = context.game
    lasting = ResolvedEffect(
        context.copy(), "end_of_turn", game.tick(), game.turn.number, ability=_EXILED_INSTEAD
    )
    lasting.context.remembered, lasting.context.followed = [spell], frozenset()
    game.lasting.append(lasting)
    game.touch()


def use(game: Game, active: ActiveAbility | None, played: GameObject) -> None:
    """What the permission grants stays with the spell or land (400.7b, 400.7i)."""
    if active and isinstance(active.ability, v.Permit):
        uses(played.default_controller)[active.key] += 1
        if (
            active.lasting and active.lasting in game.lasting and active.ability.once_per_turn
        ):  # an effect's is for one in all
            game.lasting.remove(active.lasting)
            game.touch()
        attach(active.context, active.ability.terms.effects, played)
        if active.ability.then_exiled and played.zone == "stack":
            exile_afterwards(active.context, played)
        if active.ability.grants:
            gains: tuple[v.Change, ...] = (v.Grant(abilities=active.ability.grants),)
            game.lasting.append(
                ResolvedEffect(
                    active.context.copy(), "forever", game.tick(), game.turn.number, {played: gains}
                )
            )
            game.touch()
