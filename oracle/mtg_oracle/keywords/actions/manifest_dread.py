"""Manifest dread: of the top two cards of your library, one is manifested and one goes to the graveyard."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    need,
)
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_MANIFESTS_DREAD = v.KeywordEvent("manifests_dread")


class ManifestDread(v.Effect, frozen=True):
    """Manifest dread (701.62). The permanents are the "result"."""

    scales = True
    amount: v.Amount = 1  # how many times
    who: v.Ref = "you"  # who does it


@handles(ManifestDread, possible=always)
def _manifest_dread(context: Context, effect: ManifestDread) -> None:
    made = []
    for player in references.players(context, effect.who):
        for _ in range(amounts.natural(context, effect.amount)):
            seen = player.library[:2]
            inner = replace(context, fixed_controller=player, remembered=seen, each=None)
            follow(inner, [v.Move(v.Choose("remembered"), "battlefield", manifested=True)])
            made += references.permanents(inner, "result")
            perform_moves(inner, [zones.move(card, "graveyard") for card in seen if card.present])
            happens(context, _MANIFESTS_DREAD, player)
    record(context, made)


def _read(r: Reading) -> list[Item]:
    need(not r.actor.many)
    r.clause += 1
    return [
        ManifestDread(who=r.actor.ref),
        r.remember(Thing("result", frozenset({"Creature"}), by_noun=True)),
    ]


MANIFEST_DREAD = KeywordAction(
    name="manifest dread",
    rule={"2026": "701.62"},
    terms=(ManifestDread,),
    wordings=(
        Wording("player_deed", '"manifest dread"', _read),
        whenever_a_player("manifest dread", _MANIFESTS_DREAD),
    ),
    events={_MANIFESTS_DREAD: "{player} manifests dread"},
)
