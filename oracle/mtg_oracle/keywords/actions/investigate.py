"""Investigate: create a Clue token."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.phrases import tokens
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_INVESTIGATES = v.KeywordEvent("investigates")


class Investigate(v.Effect, frozen=True):
    """Investigate (701.16)."""

    scales = True
    amount: v.Amount = 1  # how many times


@handles(Investigate, possible=always)
def _investigate(context: Context, effect: Investigate) -> None:
    for _ in range(amounts.natural(context, effect.amount)):
        follow(context, [v.CreateToken(tokens.artifact("Clue"))])
        happens(context, _INVESTIGATES, context.you)


INVESTIGATE = KeywordAction(
    name="investigate",
    rule={"2019": "701.35", "2026": "701.16"},
    makes_tokens=True,
    terms=(Investigate,),
    wordings=(
        Wording("deed", '"investigate"', lambda _: [Investigate()]),
        whenever_a_player("investigate", _INVESTIGATES),
    ),
    events={_INVESTIGATES: "{player} investigates"},
)
