"""Casting spells (601)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import WARDED, face_down, printed
from mtg_oracle.cards.layouts import PREPARED, layout_of
from mtg_oracle.cards.ways_to_pay import AlternativeCost, OptionalCost
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.layers import system
from mtg_oracle.queries import amounts, permissions, references, statics
from mtg_oracle.stack import costs, optional_costs, targets
from mtg_oracle.stack.announcement import Announcement, announce_modes_and_targets, announce_x
from mtg_oracle.stack.mana_matching import Purpose
from mtg_oracle.stack.optional_costs import Chosen
from mtg_oracle.state import decisions, stickers
from mtg_oracle.state.context import ActiveAbility, Context, Event, ResolvedEffect
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost

_NO_INSTRUCTIONS = v.Spell()


@dataclass(slots=True)
class Proposal:
    """The spell as it would be on the stack (601.2a). Nothing has changed yet."""

    card: GameObject
    spell: GameObject
    context: Context
    chosen: Sequence[Chosen]
    instead: v.Cost | None = None  # what an effect has it cast for, in place of its mana cost
    terms: v.CastTerms = v.CastTerms()
    surcharges: Sequence[v.Cost] = ()


def has_sorcery_timing(game: Game, player: Player) -> bool:
    """In their own main phase, with the stack empty (307.1)."""
    return game.active is player and game.turn.step in ("main1", "main2") and not game.stack


def cast(game: Game, player: Player, card: GameObject, announcement: Announcement) -> None:
    """With priority. Raises Illegal, with nothing changed."""
    if card.zone == "battlefield" and card.now.prepare_spell:
        _cast_prepare_spell(player, card, card.now.prepare_spell, announcement)
    else:
        _cast_card(game, player, card, announcement, [])


def _cast_card(
    game: Game, player: Player, card: GameObject, announcement: Announcement, tried: list[v.Permit]
) -> None:
    """If one permission's price cannot be paid, another's may be."""
    proposal = _propose(game, player, card, playable_face(card, announcement.half), announcement.costs)
    permit = _check_permission(proposal, tried)
    if permit and isinstance(leave := permit.ability, v.Permit):
        tried.append(leave)
        proposal.instead, proposal.terms = v.Cost() if leave.free else leave.cost, leave.terms
    if not (_is_time(proposal) or _pay_for_haste(proposal)):
        raise Illegal("it can be cast only in its controller's main phase, with the stack empty")
    try:
        _complete(proposal, announcement)
    except Illegal:
        if not (tried and permissions.find(game, player, card, proposal.spell, tried)):
            raise
        _cast_card(game, player, card, announcement, tried)
    else:
        permissions.use(game, permit, proposal.spell)


def _cast_prepare_spell(
    player: Player, permanent: GameObject, face: v.Face, announcement: Announcement
) -> None:
    """Nothing else can find the copy in exile, so it is made only when it is cast (722.3c)."""
    game = permanent.game
    ready = PREPARED in permanent.designations and permanent.present and permanent.controller is player
    if not ready or announcement.half not in (None, face.name):
        raise Illegal("only the controller of a prepared permanent may cast its spell")
    piece = game.new_piece(player, "copy")
    piece.card = v.Card(face.name, (face,))
    copy = game.new_object(piece, "exile", printed(face))
    proposal = _propose(game, player, copy, None, announcement.costs)
    if not _is_time(proposal):
        raise Illegal("it can be cast only in its controller's main phase, with the stack empty")
    proposal.spell.copy_of = permanent
    game.exile.append(copy)
    try:
        _complete(proposal, announcement)
    except Illegal:
        game.exile.remove(copy)
        raise
    permanent.designations -= {PREPARED}
    game.touch()


def could_begin(game: Game, player: Player, card: GameObject) -> bool:
    """Whether the time is right and no effect forbids it, whatever its costs and targets (601.3)."""
    try:
        proposal = _propose(game, player, card, None, ())
    except Illegal:
        return False
    return _is_time(proposal) and not statics.ruled(game, "cant_be_cast", proposal.spell)


def cast_by_effect(context: Context, player: Player, card: GameObject, effect: v.Cast) -> None:
    """During a resolution, from where it is and whatever the timing (608.2g). Raises Illegal."""
    game = context.game
    layout = layout_of(card.piece.card)
    names = [effect.paying] if effect.paying else []
    proposals = {}
    for face in [1] if effect.transformed else layout.playable if len(layout.playable) > 1 else [None]:
        try:
            proposal = _propose(game, player, card, face, names)
        except Illegal:
            continue
        if references.includes(context, effect.fits, proposal.spell, in_zone=False):
            proposals[(face or 0) + 1] = proposal
    if not proposals or (effect.transformed and not layout.arrives_transformed):
        raise Illegal("it cannot be cast in that way")
    number = min(proposals)
    if len(proposals) > 1:  # a face is chosen as a mode is
        (number,) = decisions.modes(game, player, card, list(proposals), 1, 1)
    proposal = proposals[number]
    if more := _ask_for_additional_costs(player, proposal):
        proposal = _propose(game, player, card, proposal.spell.face, names + more)
    proposal.instead = None if effect.paying or effect.normal_cost else effect.cost or v.Cost()
    proposal.terms = effect.terms
    _complete(proposal, Announcement())
    permissions.attach(context, effect.terms.effects, proposal.spell)
    if effect.then_exiled:
        permissions.exile_afterwards(context, proposal.spell)


def _ask_for_additional_costs(player: Player, proposal: Proposal) -> list[str]:
    names = []
    for name, way in optional_costs.additional_on(proposal.spell.now):
        offered = not way.required and way.zone is None
        while offered and decisions.may(proposal.context.game, player, proposal.card, unless_told=False):
            names.append(name)
            offered = way.repeats
    return names


def face_named(card: GameObject, name: str) -> int:
    names = [face.name for face in card.piece.card.faces] if card.piece.card else []
    if name not in names:
        raise Illegal(f"it has no face named {name}")
    return names.index(name)


def playable_face(card: GameObject, half: str | None) -> int | None:
    """The face that a player names as they cast or play a card (709.3, 712.11)."""
    layout = layout_of(card.piece.card)
    if card.piece.card is None:
        raise Illegal("it is not a card")
    face = None if half is None else face_named(card, half)
    if (face or 0) not in layout.playable:
        raise Illegal(f"it cannot be cast or played as {half}")
    return face


def _propose(
    game: Game, player: Player, card: GameObject, face: int | None, names: Sequence[str]
) -> Proposal:
    ways = [way for way in map(optional_costs.way_named, names) if isinstance(way, OptionalCost)]
    face = next((way.face for way in ways if way.face is not None), face)
    if face is None and layout_of(card.piece.card).face_must_be_named:
        raise NotSupported("a split card is cast by the name of one half")
    if face and face >= layout_of(card.piece.card).faces:
        raise Illegal("it has no such face")
    spell = zones.successor(card, "stack", player, face)
    spell.kind = "copy" if card.piece.nature == "copy" else "spell"
    required = [name for name, way in optional_costs.additional_on(spell.base) if way.required]
    names = (*names, *(name for name in required if name not in names))
    context = spell.context = spell.origin = Context(game, spell, player, costs=names, cast_from=card.zone)
    for way in ways:
        if way.proposed:
            way.proposed(spell)
    if (
        spell.base.abilities.continuous
        or stickers.on(spell)
        or game.cache.altered
        or _spells_are_changed(game)
    ):
        system.preview(game, spell)
    if gained := tuple(each.rule.word or "" for each in statics.rules(game, "has_as_cast", spell)):
        game.lasting.append(
            ResolvedEffect(context, "forever", game.tick(), game.turn.number, {spell: (v.Grant(gained),)})
        )
        system.preview(game, spell)
    is_granted = face and any(way.zone and way.face is None for way in ways)
    chosen = optional_costs.choose(names, spell.now, _with_face(card, face) if is_granted else card)
    if any(way.face_down for way in ways):
        spell.face_down, spell.derived = True, face_down(WARDED in spell.designations)
    if spell.is_a("Land"):
        raise Illegal("a land is played, not cast")
    return Proposal(card, spell, context, chosen)


def _with_face(card: GameObject, face: int | None) -> GameObject:
    """The card where it is, with that face's characteristics and what effects would give it then (601.3e)."""
    imagined = zones.successor(card, "stack", card.owner, face)
    imagined.zone = card.zone
    pile = card.game.pile(card)
    pile[(place := pile.index(card))] = imagined
    system.preview(card.game, imagined)
    imagined.base, pile[place] = imagined.now, card
    card.game.touch()
    return imagined


def _spells_are_changed(game: Game) -> bool:
    sources = (*game.battlefield, *game.cache.elsewhere)
    reaches = (
        getattr(held.ability, "what", None) for each in sources for held in each.now.abilities.continuous
    )
    return any(isinstance(each, v.Filter) and (each.zone == "stack" or each.either) for each in reaches)


def _check_permission(proposal: Proposal, tried: Sequence[v.Permit]) -> ActiveAbility | None:
    """From hand, or where a rule or effect allows (601.3, 903.8). Gives the effect, if it takes one."""
    card, player = proposal.card, proposal.context.you
    ways = [each.way for each in proposal.chosen]
    if any(isinstance(way, AlternativeCost) and way.only_by_effect for way in ways):
        raise Illegal("it can be cast for that cost only when an effect offers it")
    commander = card.zone == "command" and card.piece.commander
    if card.owner is player and (card.zone == "hand" or commander or any(way.zone for way in ways)):
        return None
    permit = permissions.find(card.game, player, card, proposal.spell, tried)
    if permit is None or any(way.zone for way in ways):
        raise Illegal("that player may not cast it from where it is")
    return permit


def _is_time(proposal: Proposal) -> bool:
    spell, game = proposal.spell, proposal.context.game
    return (
        spell.is_a("Instant")
        or has_sorcery_timing(game, proposal.context.you)
        or spell.has("flash")
        or any(each.way.as_instant for each in proposal.chosen)
        or proposal.terms.as_instant
        or any(each.rule.cost is None for each in statics.rules(game, "cast_as_instant", spell))
    )


def _pay_for_haste(proposal: Proposal) -> bool:
    """Whether it can be cast as though it had flash for a price, which is then part of its cost (601.3c)."""
    offers = statics.rules(proposal.context.game, "cast_as_instant", proposal.spell)
    proposal.surcharges = [cost for each in offers[:1] if (cost := each.cost)]
    return bool(offers)


def instructions_of(spell: GameObject) -> v.Instructions:
    """An Aura spell targets what it will enchant (303.4a). A cost that was chosen may change the text."""
    assert spell.context
    if spell.instructions is not None:
        return spell.instructions
    abilities, names = spell.now.abilities, spell.context.costs
    if spell.is_a("Aura"):
        limits = [keyword.quality for keyword in abilities.keyword("enchant") if keyword.quality]
        # Each enchant ability applies (702.5c).
        return v.Spell(
            targets=(v.Slot(reduce(lambda one, other: v.changed(other, among=one), limits)),)
            if limits
            else ()
        )
    texts = {it.ability.with_cost: it.ability for it in abilities.held if isinstance(it.ability, v.Spell)}
    text: v.Instructions = next((texts[name] for name in (*names, None) if name in texts), _NO_INSTRUCTIONS)
    for name in dict.fromkeys(names):
        way = None if name == v.OPTIONAL_COST else optional_costs.way_named(name)
        if isinstance(way, OptionalCost) and way.instructions:
            text = way.instructions(next(iter(abilities.keyword(name)), v.Keyword(name)), text)
    return text


def _lacks_a_legend(game: Game, spell: GameObject) -> bool:
    """A legendary instant or sorcery needs a legendary creature or planeswalker (205.4e)."""
    if not spell.is_a("Legendary") or not (spell.is_a("Instant") or spell.is_a("Sorcery")):
        return False
    return not any(
        each.is_a("Legendary") and (each.is_a("Creature") or each.is_a("Planeswalker"))
        for each in game.battlefield
        if each.controller is spell.controller
    )


def _complete(proposal: Proposal, announcement: Announcement) -> None:
    card, spell, context, chosen = proposal.card, proposal.spell, proposal.context, proposal.chosen
    game = context.game
    optional_costs.check_allowed(context, card, chosen)
    for cost in optional_costs.offered(spell):
        affordable = costs.can_pay(_total_cost(proposal, [cost]))
        if affordable and decisions.may(game, context.you, card):
            context.costs += (v.OPTIONAL_COST,)
    parts = optional_costs.parts(context, chosen, proposal.instead)
    announce_x(context, announcement, any(map(costs.has_x, parts)))
    if statics.ruled(game, "cant_be_cast", spell):  # which may depend on X (601.2e)
        raise Illegal("an effect forbids casting it")
    if _lacks_a_legend(game, spell):
        raise Illegal("its caster controls no legendary creature or planeswalker")
    announce_modes_and_targets(spell, instructions_of(spell), announcement)
    parts = optional_costs.parts(context, chosen, proposal.instead) if chosen else parts
    for options in optional_costs.choices(spell):
        parts.append(_one_of(proposal, parts, options))
    total = _total_cost(proposal, parts)
    total.sources = announcement.pay
    costs.prepare(total)

    optional_costs.note_use(context)
    onto_stack = zones.move(card, "stack", rule="cast")
    onto_stack.arrival = spell
    events.commit(game, [onto_stack])
    costs.pay(total)
    card.piece.command_casts += card.zone == "command"
    game.note("stacked", entry=spell)
    game.touch_lightly()
    for each in chosen:
        if each.way.cast:
            each.way.cast(spell)
    _after_paying(context, spell)
    events.announce(game, [Event("casts", spell, player=context.you, amount=1), *targets.targeting(spell)])


def _after_paying(context: Context, spell: GameObject) -> None:
    permissions.use_up_rules(spell)
    for mana in context.mana_spent:
        if mana.rider and mana.source:
            origin = Context(context.game, mana.source, context.you)
            if references.fits(origin, spell, mana.rider.spells):
                permissions.attach(origin, mana.rider.effects, spell)


def _one_of(proposal: Proposal, parts: list[v.Cost], options: Sequence[v.Cost]) -> v.Cost:
    """Of additional costs joined by "or", one that can be paid with the rest (601.2b)."""
    context = proposal.context
    payable = [n for n, each in enumerate(options, 1) if costs.can_pay(_total_cost(proposal, [*parts, each]))]
    if not payable:
        raise Illegal("none of its additional costs can be paid")
    return options[decisions.modes(context.game, context.you, context.source, payable, 1, 1)[0] - 1]


def _total_cost(proposal: Proposal, parts: list[v.Cost]) -> costs.TotalCost:
    """With the effects that change it (601.2f), and the commander's tax (903.8)."""
    card, spell, context, game = proposal.card, proposal.spell, proposal.context, proposal.context.game
    increases, reductions = statics.rules(game, "costs_more", spell), statics.rules(game, "costs_less", spell)
    terms = proposal.terms
    more = (terms.additional, *proposal.surcharges, *(each.cost for each in increases))
    total = costs.total_of(context, context.you, [*parts, *filter(None, more)])
    total.any_mana = terms.any_mana
    total.purpose, total.casting = Purpose("spells", spell, frozenset(context.costs)), card
    total.aids = (*total.aids, *optional_costs.aids(context.costs))
    tax = 2 * card.piece.command_casts if card.zone == "command" else 0
    total.adjustment = costs.Adjustment(
        more=tax + sum(each.amount for each in increases),
        less=[
            ManaCost(amounts.natural(context, terms.less)),
            *(ManaCost(max(0, it.amount)) for it in reductions),
        ],
        least=max((each.amount for each in statics.rules(game, "costs_at_least", spell)), default=0),
    )
    for each in reductions:
        kind = total.adjustment.less if each.rule.word == "generic" else total.adjustment.less_colored
        kind += [costs.mana_of(context, [each.cost])] if each.cost else []
    if own := [each.way.reduction for each in proposal.chosen if each.way.reduction]:
        costs.choose_objects(total)
        total.adjustment.less += (reduction(context) for reduction in own)
    for less in optional_costs.own_reductions(spell):
        if not total.objects:
            costs.choose_objects(total)
        total.adjustment.less.append(ManaCost(amounts.natural(context, less)))
    return total
