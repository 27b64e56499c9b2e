"""Crew: tap creatures with enough power, and the Vehicle is a creature for the turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need, sure, wording
from mtg_oracle.grammar.phrases.triggers import Occasion, part_of_event
from mtg_oracle.keywords.labels import is_ability_of
from mtg_oracle.keywords.occurring import whenever_it
from mtg_oracle.keywords.shorthand import tapping_for_power
from mtg_oracle.queries import patterns, references, statics
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import Entity, GameObject

_CREWED = v.KeywordEvent("becomes_crewed")
_ABLE = "able to crew"


class WasTappedFor(v.ConditionTerm, frozen=True):
    """This creature was tapped to pay for the ability whose activation is the event (702.122b, 702.171c)."""


@evaluates(WasTappedFor)
def _was_tapped_for(context: Context, _: WasTappedFor) -> bool:
    entries = references.objects(context, "other")
    return any(each.context and context.source in each.context.paid for each in entries)


class TappedThisTurnFor(v.RefTerm, frozen=True):
    """The creatures that crewed or saddled this permanent this turn (702.122b, 702.171c)."""

    keyword: str  # crew or saddle


@evaluates(TappedThisTurnFor)
def _tapped_for(context: Context, ref: TappedThisTurnFor) -> list[Entity]:
    on = v.On("activates", "self", v.Filter((f"{ref.keyword} ability",)))
    entries = (event.other for event in context.game.turn.history if patterns.happened(context, on, event))
    return [
        it for each in entries if isinstance(each, GameObject) and each.context for it in each.context.paid
    ]


def _that(verb: str, keyword: str, ride: str) -> Wording:
    def read(r: Reading) -> v.Ref:
        need(ride in r.face.type)
        return TappedThisTurnFor(keyword)

    return Wording("object_state", f'"{verb} it this turn"', read)


def _abilities(keyword: v.Keyword) -> Abilities:
    animate = v.Apply("self", (v.AddTypes(("Artifact", "Creature")),))
    return (v.Activated((animate, v.Announce(_CREWED)), cost=tapping_for_power(keyword, _ABLE)),)


def _whenever_it(words: str, *names: str) -> Wording:
    def read(_: Reading, subject: Thing) -> Occasion:
        need(subject.ref == "self")
        on = v.On("activates", other=v.Filter(any=tuple(f"{name} ability" for name in names)))
        boarded = Thing(
            "subject", frozenset({"Vehicle", "Mount"} if len(names) > 1 else {"Vehicle"}), by_noun=True
        )
        return Occasion(on, [*part_of_event(subject, "self"), boarded], provided=WasTappedFor())

    return Wording("happening", f'"{words}"', read)


def _read_skill(r: Reading, subject: Thing, rides: Parse, number: str | None = None) -> list[Item]:
    need(r.static and subject.ref == "self")
    kinds = ("Vehicle", "Mount") if "mounts" in wording(rides) else ("Vehicle",)
    to_toughness = v.Sum((v.Stat("toughness"), v.Times(-1, v.Stat("power"))))
    more: v.Amount = sure(lexicon.number(number)) if number else to_toughness
    return [Ruling(v.Rule("taps_for_more", other=v.Filter(any=kinds), amount=more))]


def _read_barred(r: Reading, subject: Thing) -> list[Item]:
    need(r.static)
    barred: tuple[v.RuleName, ...] = ("cant_attack", "cant_block", "cant_crew")
    return [Ruling(v.Rule(name, subject.ref)) for name in barred]


CREW = KeywordAbility(
    name="crew",
    rule={"2019": "702.121", "2026": "702.122"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(
        whenever_it("become crewed", _CREWED),
        _whenever_it("crew a vehicle", "crew"),
        _whenever_it("saddle a mount or crew a vehicle", "saddle", "crew"),
        Wording("predicate", '"can\'t attack , block , or crew vehicles"', _read_barred),
        _that("crewed", "crew", "Vehicle"),
        _that("saddled", "saddle", "Mount"),
        Wording("predicate", 'rides "as though its power was" NUMERAL "greater"', _read_skill),
        Wording("predicate", 'rides "using its toughness rather than its power"', _read_skill),
    ),
    grammar='!rides: "saddle mounts and"? "crew vehicles"',
    qualities={_ABLE: lambda it: not statics.ruled(it.game, "cant_crew", it), **is_ability_of("crew")},
    events={_CREWED: "{subject} becomes crewed"},
)
