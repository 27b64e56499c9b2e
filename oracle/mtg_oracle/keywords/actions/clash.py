"""Clash: you and an opponent compare your top cards, and each may put theirs on the bottom."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    need,
)
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles

_CLASHES = v.KeywordEvent("clashes")
_WINS = v.KeywordEvent("wins_clash")


class Clash(v.Effect, frozen=True):
    """Clash with an opponent (701.30)."""


@handles(Clash, possible=always)
def _clash(context: Context, _: Clash) -> None:
    """All decide in turn order before any card moves (701.30c)."""
    game, you, source = context.game, context.you, context.source
    rivals = [you, *decisions.pick(game, you, source, game.opponents(you), 1, 1)]
    clashing = [each for each in game.in_turn_order() if each in rivals]
    shown = {each: amounts.stat(each.library[0], "mana_value") for each in clashing if each.library}
    for player in [each for each in shown if decisions.may(game, each, source)]:
        player.library.append(player.library.pop(0))
    game.touch()
    winners = [each for each in shown if all(shown[each] > shown[it] for it in shown if it is not each)]
    happens(context, _CLASHES, *clashing)
    happens(context, _WINS, *winners)


def _read(r: Reading) -> list[Item]:
    r.mention(Thing("chosen_player", frozenset({"opponent"}), lost=True, by_noun=True))
    return [Clash()]


def _read_win(r: Reading) -> v.Condition:
    need(sum(isinstance(each, Clash) for each in v.walk(r.so_far)) == 1)
    return v.Compare(v.Tally(v.On(_WINS, player="you"), span="this_way"), ">", 0)


CLASH = KeywordAction(
    name="clash",
    rule={"2026": "701.30"},
    terms=(Clash,),
    wordings=(
        Wording("deed", '"clash with a opponent"', _read),
        Wording("fact", '"you win"', _read_win),
        whenever_a_player("clash", _CLASHES),
        whenever_a_player("clash and win", _WINS),
    ),
    events={_CLASHES: "{player} clashes", _WINS: "{player} wins the clash"},
)
