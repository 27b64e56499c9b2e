"""Getting the audited card to where an ability of it works."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from mtg_conformance.auditing import actions, casting, conditions, furnishing
from mtg_conformance.auditing.furnishing import Parts, parts_of
from mtg_conformance.auditing.moves import Stuck
from mtg_conformance.auditing.rehearsal import CARD
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card


def _entering_abilities(sketch: Sketch) -> Iterator[v.Ability]:
    sizeless = (sketch.card.faces[sketch.face].pt or "").endswith("/0")
    for ability in casting.abilities_of(sketch):
        if isinstance(ability, v.Triggered):
            if any(on.destination == "battlefield" and "self" in v.walk(on.subject) for on in ability.on):
                yield ability
        elif isinstance(ability, v.Continuous):
            if sizeless or any(isinstance(each, v.SetSize) for each in ability.changes):
                yield ability
        elif isinstance(ability, v.Casting) or (isinstance(ability, v.Enters) and ability.what == "self"):
            yield ability


def furnish_entering(sketch: Sketch, but: v.Ability | None = None) -> None:
    """What the card needs to be cast, to enter without a hitch, and to stay."""
    for ability in _entering_abilities(sketch):
        if ability == but or (sketch.placing and not isinstance(ability, v.Continuous)):
            continue
        with sketch.plainly(keep_wishes=True), suppress(Stuck):
            if isinstance(ability, v.Casting):
                if ability.condition and not ability.alternative:
                    conditions.meet(sketch, conditions.demands(sketch, ability.condition))
            elif isinstance(ability, v.Triggered):
                piece = ability.modes[0] if ability.modes else ability
                wish_targets(sketch, piece.targets)
                terms = parts_of(piece.effects).terms
                furnishing.furnish(sketch, Parts([it for it in terms if isinstance(it, v.Choose | v.May)]))
            else:
                furnishing.furnish(sketch, parts_of(ability))


def wish_targets(sketch: Sketch, slots: tuple[v.Slot, ...], usually: str | None = None) -> None:
    """For a triggered ability, which asks for them."""
    if aimed := actions.aim(sketch, slots, usually):
        sketch.wish("targets", [key for slot in aimed for key in slot], slots[0].fits.zone)


def is_on_its_way(sketch: Sketch) -> bool:
    return sketch.holder == CARD and not (sketch.context or sketch.arrived)


def arrive(sketch: Sketch, ability: v.Ability) -> None:
    """Unless it is there already."""
    if not is_on_its_way(sketch):
        return
    sketch.arrived = True
    zone = getattr(ability, "zone", "battlefield")
    if zone not in ("battlefield", "anywhere"):
        casting.relocate(sketch, "hand" if zone == "stack" else zone)
        return
    if actions.spell_of(sketch.card, sketch.face).effects:  # an instant or sorcery is just cast
        with sketch.without_variations():
            casting.cast(sketch)
        sketch.resolve()
        return
    needs_host = "host" in v.walk(ability)
    if needs_host and "Aura" in of_card(sketch.card, sketch.face).types and sketch.vary("on-opponents"):
        sketch.host_side = sketch.opponent
    furnish_entering(sketch, but=ability)
    if sketch.placing:
        casting.place(sketch, needs_host)
        return
    with sketch.without_variations():
        later: list[tuple[str, str, str | None]] = []
        if isinstance(ability, v.Static):  # what it is to apply to is brought about once it is there
            later, sketch.states = sketch.states, []
        casting.cast(sketch)
        sketch.resolve()
        sketch.states += later
    sketch.policy = replace(sketch.policy, wishes=())
    if sketch.object(CARD).zone != "battlefield":
        raise Stuck("it does not stay on the battlefield")
    if needs_host:
        casting.equip(sketch)


def pick_moment(sketch: Sketch, *, in_own_turn_too: bool, lasting: bool = False) -> None:
    """In variations, one at which a sorcery could not be cast. A `lasting` effect may be meant for then."""
    if sketch.states or sketch.game.stack:
        return
    step = sketch.game.turn.step
    if in_own_turn_too and sketch.vary("instant-speed"):
        sketch.go_to("begin_combat", sketch.game.active.id)
    elif sketch.vary("opponents-turn", branch=lasting and "Prevent" in sketch.kinds):
        sketch.go_to(step if step in ("upkeep", "end") else "main1", sketch.opponent)
