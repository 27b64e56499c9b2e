"""Mutate: for another cost, the spell merges with a non-Human creature of its owner's (730)."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import MELDED, Abilities, AbilityInstance
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.layouts import layout_of
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import things
from mtg_oracle.keywords.occurring import whenever_it
from mtg_oracle.queries import references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import Entity, GameObject

_MUTATES = v.KeywordEvent("mutates")
_HOST = v.Slot(v.Filter(("Creature",), none=("Human",), owner=v.OwnerOf("self")))


class Mutations(v.AmountTerm, frozen=True):
    """How many times a permanent has mutated (702.140d)."""

    of: v.Ref = "self"  # the permanent


@evaluates(Mutations)
def _mutations(context: Context, term: Mutations) -> int:
    return sum(len(each.merged) for each in references.objects(context, term.of))


def _is_mutating(spell: GameObject) -> bool:
    return spell.context is not None and "mutate" in spell.context.costs


def _check_components(spell: GameObject, host: GameObject, on_top: bool) -> None:
    """A permanent keeps one status, one face and one nature, which these would have to share (730.2)."""
    if (
        host.face_down
        or host.copiable is not host.base
        or host.base.flipped
        or layout_of(host.piece.card).faces > 1
    ):
        raise NotSupported("merging with a face-down, copying or two-faced permanent")
    if host.piece.faces or MELDED in host.designations or spell.piece.commander or host.piece.commander:
        raise NotSupported("merging with a double-faced token, a melded permanent or a commander")
    if on_top and (spell.piece.nature == "card") != (host.piece.nature == "card"):
        raise NotSupported("a merger that turns a token into a card, or a card into a token")


def _merges(spell: GameObject, legal: Sequence[Entity]) -> bool:
    """It stays the same permanent, with the top component's characteristics and the abilities of all."""
    if not (_is_mutating(spell) and legal):
        return False
    game, host = spell.game, legal[0]
    assert isinstance(host, GameObject)
    on_top = decisions.word(game, spell.controller, spell, "option", ("over", "under")) == "over"
    _check_components(spell, host, on_top)
    brought = (
        AbilityInstance(each.ability, (each.key, spell.serial), keyword=each.keyword)
        for each in spell.base.abilities.held
    )
    held = host.base.abilities.held
    abilities = Abilities((*brought, *held) if on_top else (*held, *brought))
    host.base = v.changed(spell.base if on_top else host.base, abilities=abilities)
    zones.take_out(game, spell)
    host.merged += (game.new_object(spell.piece, "battlefield", spell.base),)
    for lasting in game.lasting:  # 702.140f
        if lasting.changes and spell in lasting.changes:
            lasting.changes[host] = lasting.changes[spell]
    game.touch()
    events.commit(game, [events.about(_MUTATES, host)])
    return True


def _read_count(r: Reading, this: Parse) -> v.Amount:
    return Mutations(things.definite(r, this).ref)


MUTATE = KeywordAbility(
    name="mutate",
    rule={"2026": "702.140"},
    form="cost",
    wordings=(
        whenever_it("mutate", _MUTATES),
        Wording("term", '"the number of times" this "has mutated"', _read_count),
    ),
    casting=AlternativeCost(instructions=lambda *_: v.Spell(targets=(_HOST,))),
    illegal_targets=_is_mutating,
    merges=_merges,
    events={_MUTATES: "{subject} mutates"},
)
