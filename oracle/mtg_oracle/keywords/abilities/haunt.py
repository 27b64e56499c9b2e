"""Haunt: once it has died or resolved it is exiled haunting a creature, whose death it waits for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.reading import Reading, need, uses
from mtg_oracle.keywords.shorthand import CREATURES, DIES
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, follow, handles
from mtg_oracle.state.objects import GameObject

_HAUNTED_DIES = re.compile(
    r"When (?:(this creature|~) enters or the creature it|the creature (?:this card|~)) haunts dies(, .+)"
)
_MARK = "haunt: "


@dataclass(slots=True)
class Haunting:
    creatures: Sequence[GameObject] = ()


class Haunt(v.Effect, frozen=True):
    """Exile this card from the graveyard, haunting the target (702.55a)."""


class Haunted(v.RefTerm, frozen=True):
    """The creature that this card haunts (702.55b)."""


@handles(Haunt, possible=always)
def _haunt(context: Context, _: Haunt) -> None:
    for card in perform_moves(
        context,
        [
            zones.move(each, "exile")
            for each in references.present(context, "self")
            if each.zone == "graveyard"
        ],
    ):
        card.state(Haunting).creatures = references.objects(context, v.Target())


@evaluates(Haunted)
def _haunted(context: Context, _: Haunted) -> Sequence[GameObject]:
    return context.source.state(Haunting).creatures


_HAUNTS = v.Triggered((Haunt(),), (v.Slot(CREATURES),))


def _abilities(_: v.Keyword) -> Abilities:
    return (v.changed(_HAUNTS, on=(DIES,)),)


def _resolved(context: Context, card: GameObject) -> None:
    if card.zone == "graveyard" and (card.is_a("Instant") or card.is_a("Sorcery")):
        follow(Context(context.game, card, context.you), [v.Delay(_HAUNTS)])


def _marked(lines: Sequence[str]) -> list[str]:
    return [_MARK + line if _HAUNTED_DIES.fullmatch(line) else line for line in lines]


def _read_line(r: Reading, line: str) -> list[v.Ability] | None:
    """The death is an ability of its own, since it works in exile (702.55c)."""
    if not (found := _HAUNTED_DIES.fullmatch(line.removeprefix(_MARK))):
        return None
    (entering,) = r.read_quoted(f"When this creature enters{found[2]}", r.face)
    need(not uses(entering, "subject"))
    dying = v.changed(entering, on=(v.changed(DIES, subject=Haunted()),), zone="exile")
    return [entering, dying] if found[1] else [dying]


HAUNT = KeywordAbility(
    name="haunt",
    rule={"2014": "702.54", "2026": "702.55"},
    abilities=_abilities,
    resolved=_resolved,
    terms=(Haunt, Haunted),
    gather_lines=_marked,
    read_line=_read_line,
)
