"""One scenario for one ability: get it to where it works, make it work, and try what that leaves behind."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from mtg_conformance.auditing import (
    actions,
    arriving,
    casting,
    instructions,
    occasions,
    probes,
    situations,
    statics,
)
from mtg_conformance.auditing.moves import PLAYERS, Advance, Check, Key, Resolve, Stuck
from mtg_conformance.auditing.rehearsal import CARD, FILLER, MADE
from mtg_conformance.auditing.sketch import Sketch
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import record_of
from mtg_oracle.cards.layouts import layout_of, of_card
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.words import MANA_OF_LAND, PERMANENT_TYPES

_MOST_DEPTH = 2
_MOST_SEQUELS = 4

# For each kind of ability, what makes it work. It may hand over to an ability that it stands for.
WAYS: dict[type, Callable[[Sketch, Any], v.Ability | None]] = {
    v.Spell: instructions.spell,
    v.Activated: instructions.activated,
    v.Triggered: instructions.triggered,
    v.Continuous: statics.continuous,
    v.Rule: statics.rule,
    v.Permit: statics.permit,
    v.Replace: statics.replacement,
    v.Prevent: statics.replacement,
    v.Enters: statics.enters,
    v.TurnsFaceUp: statics.turns_face_up,
    v.Casting: statics.way_to_cast,
    v.Keyword: statics.keyword,
}


class Sequel(NamedTuple):
    """An ability that another has set up or granted, or that a token or an emblem has."""

    ability: v.Ability
    holder: Key
    context: Context | None = None  # of the effect that set it up


def exercise_card(sketch: Sketch) -> None:
    """The sketch's ability, or with none the card's printed facts. Raises Stuck."""
    if sketch.face not in layout_of(sketch.card).playable:
        _transform(sketch)
    if sketch.ability:
        _exercise(sketch, sketch.ability, 0)
        return
    if not sketch.arrived:
        arriving.furnish_entering(sketch)
        if sketch.placing:
            if sketch.card.layout == "split" or PERMANENT_TYPES.isdisjoint(of_card(sketch.card, 0).types):
                raise Stuck("it cannot be placed on the battlefield")
            casting.place(sketch, needs_host=False)
        else:
            casting.cast(sketch, ready=lambda: arriving.pick_moment(sketch, in_own_turn_too=False))
    spell = actions.spell_of(sketch.card, sketch.face)
    if not sketch.reach.shows_stack:
        sketch.resolve()
    while sketch.object(CARD).zone == "stack" and not (spell.effects or spell.modes):
        sketch.do(Resolve("top"))
    sketch.do(Check(printed=True))


def _transform(sketch: Sketch) -> None:
    """By an ability of the front face, or else by night falling."""
    face, sketch.face = sketch.face, 0
    keywords = (each for each in casting.abilities_of(sketch) if isinstance(each, v.Keyword))
    as_that_face = [each for each in keywords if getattr(record_of(each).casting, "face", None) == face]
    with sketch.plainly():
        if as_that_face:
            statics.keyword(sketch, as_that_face[0])
            sketch.arrived = True
        elif not instructions.use_own(sketch, lambda ability: instructions.mentions(ability, "transforms")):
            arriving.arrive(sketch, v.Activated())
    for _ in PLAYERS:
        if sketch.object(CARD).face != face:
            sketch.next_turn()
    if sketch.object(CARD).face != face:
        raise Stuck("no way was found to turn to that face")
    sketch.face, sketch.gauges, sketch.costs = face, [], ()
    if "host" in v.walk(sketch.ability):
        casting.equip(sketch)


def _exercise(sketch: Sketch, ability: v.Ability, depth: int) -> None:
    known = [each.ability for each in _left_behind(sketch)] if depth else []
    working: v.Ability | None = ability
    while working:
        if type(working) not in WAYS:
            raise Stuck(f"there is no way to exercise an ability of the kind {type(working).__name__}")
        with sketch.using(ability := working):
            working = WAYS[type(ability)](sketch, ability)
    sketch.check()
    if depth < _MOST_DEPTH and (sketch.thorough or not sketch.is_twisted):
        with suppress(Stuck):
            sequels = [each for each in _left_behind(sketch) if each.ability not in known]
            _follow_up(sketch, ability, [each for each in sequels if _comes_of(sketch, each, ability)], depth)


def _left_behind(sketch: Sketch) -> list[Sequel]:
    game = sketch.game
    found = [Sequel(each.ability, sketch.holder, each.context) for each in game.lasting if each.ability]
    buried = (card for player in game.players for card in player.graveyard if card.id != FILLER)
    for member in (*game.battlefield, *game.command, *buried):
        found += (Sequel(each, sketch.rehearsal.key_of(member)) for each in _not_printed(sketch, member))
    return list({each.ability: each for each in reversed(found)}.values())[::-1]


def _not_printed(sketch: Sketch, member: GameObject) -> Iterator[v.Ability]:
    """But for the keywords that a checkpoint sees."""
    printed = member.base.abilities.held if member.piece.nature == "card" else ()
    if member.now.abilities.held is printed or member.face_down or member.now.name != member.base.name:
        return
    if member.now.types >= MANA_OF_LAND.keys():  # an engine may give it one mana ability for the five
        return
    for instance in member.now.abilities.held:
        ability = instance.ability
        seen = isinstance(ability, v.Keyword) and ability.name in sketch.reach.keywords
        seen &= not (getattr(ability, "quality", None) or getattr(ability, "cost", None))
        if not seen and instance.keyword in (None, ability) and all(it.key != instance.key for it in printed):
            yield ability


def _comes_of(sketch: Sketch, sequel: Sequel, ability: v.Ability) -> bool:
    """Rather than of another of the card's abilities, or of a helper's."""
    if sequel.ability in v.walk(ability):
        return True
    if sequel.context and sequel.context.source.id not in (CARD, sketch.holder):
        return False
    return not any(sequel.ability in v.walk(each) for each in casting.abilities_of(sketch))


def _follow_up(sketch: Sketch, ability: v.Ability, sequels: list[Sequel], depth: int) -> None:
    lasting = sketch.game.lasting
    timed = not depth and any(each.changes or each.ability for each in lasting)
    if sequels:
        numbered = [(f"sequel-{place}", each) for place, each in enumerate(sequels[:_MOST_SEQUELS], 1)]
        sequel = sketch.one_of(numbered, branch=True)
        events = sequel.ability.on if sequel.context and isinstance(sequel.ability, v.Triggered) else ()
        awaited = any(on.event == "step" for on in events)  # and so comes by itself, whenever
        if timed and (not awaited or any(each.changes for each in lasting)) and sketch.vary("next-turn"):
            _wait(sketch)
        sketch.turn_to(sequel.holder, sequel.context)
        predefined = sequel.holder.startswith(MADE) and not sketch.object(sequel.holder).is_a("Creature")
        with sketch.without_variations(predefined):
            _exercise(sketch, sequel.ability, depth + 1)
        return
    terms = {type(term) for term in v.walk(ability)}
    for use in [term for term in v.walk(ability) if isinstance(term, v.ManaUse)][:1]:
        probes.spend(sketch, use)
        sketch.check()
    if any(each.returns for each in lasting):
        with sketch.without_variations():
            occasions.provoke(sketch, v.On("moves", "self", origin="battlefield"))
        sketch.check()
    elif goaded := [sketch.rehearsal.key_of(each.goaded) for each in lasting if each.goaded]:
        situations.attack(sketch, goaded[:1], [[]])
        sketch.check()
    elif terms & {v.ExtraPhases, v.ExtraUpkeep}:
        for _ in PLAYERS:
            sketch.do(Advance("begin_combat" if v.ExtraPhases in terms else "upkeep"))
            sketch.check()
    elif timed or terms & {v.ExtraTurn, v.EndTurn}:
        _wait(sketch)
        if any(each.duration != "forever" for each in sketch.game.lasting):
            _wait(sketch)
    if sketch.traits.changes_library:
        owners = [it.id for it in sketch.game.players if any(card.id != FILLER for card in it.library)]
        for owner in owners[:1]:
            sketch.go_to("main1", owner, anew=True)
            sketch.check()


def _wait(sketch: Sketch) -> None:
    sketch.next_turn()
    sketch.check()
