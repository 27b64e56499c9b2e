"""Face a villainous choice: a player picks one of two things to happen, even one that is impossible."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    holds_any,
    need,
)
from mtg_oracle.grammar.phrases import sentences
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles


class VillainousChoice(v.Effect, frozen=True):
    """Players face it one after another, each as "each" (701.55). It is asked as a mode is."""

    options: tuple[tuple[v.Effect, ...], ...]  # the alternatives
    who: v.Ref  # who faces it


@handles(VillainousChoice, possible=always)
def _face(context: Context, effect: VillainousChoice) -> None:
    outer, modes = context.each, range(1, len(effect.options) + 1)
    for player in references.players(context, effect.who):
        context.each = player
        (mode,) = decisions.modes(context.game, player, context.source, list(modes), 1, 1)
        follow(context, effect.options[mode - 1])
    context.each = outer


def _read(r: Reading, *chains: Parse) -> list[Item]:
    victim, options = r.actor, []
    for chain in chains:
        inner = r.copy()
        inner.clause += 1
        inner.mentions = [(n, it) for n, it in inner.mentions if it.ref != victim.ref]
        inner.mention(Thing("each", victim.nouns))
        effects = sentences.instructions(inner, sentences.chain(inner, chain))
        need(len(inner.slots) == len(r.slots) and not holds_any(effects, v.ForEach))
        options.append(tuple(sentences.without_idle_memories(effects)))
    r.closed = True
    return [VillainousChoice(tuple(options), victim.ref)]


FACE_A_VILLAINOUS_CHOICE = KeywordAction(
    name="face a villainous choice",
    rule={"2026": "701.55"},
    terms=(VillainousChoice,),
    wordings=(Wording("player_deed", '"face a villainous choice —" chain ", or" chain', _read),),
)
