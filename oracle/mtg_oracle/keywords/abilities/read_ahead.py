"""Read ahead: the Saga starts at a chapter of your choice, and skips those before it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles
from mtg_oracle.turn.state_based_actions import final_chapter


class ChooseChapter(v.Effect, frozen=True):
    """Choose one of this Saga's chapters, which is then "chosen_number" (702.155b)."""


@handles(ChooseChapter, possible=always)
def _choose(context: Context, _: ChooseChapter) -> None:
    last = max(final_chapter(context.source), 1)
    choice = decisions.Decision(
        "number", context.you, lambda n: type(n) is int and 1 <= n <= last, context.source, least=1, most=last
    )
    context.chosen_number = decisions.ask(context.game, choice)


def _abilities(_: v.Keyword) -> Abilities:
    beyond_the_first = v.Counters("lore", v.Sum(("chosen_number", -1)))
    return (v.Enters(effects=(ChooseChapter(),), counters=(beyond_the_first,)),)


def _skippable(ability: v.Ability) -> v.Ability:
    """In the turn it entered, a chapter triggers only at exactly its number (702.155a)."""
    if not (isinstance(ability, v.Triggered) and ability.on and (chapter := ability.on[0].reaching)):
        return ability
    settled = v.Not(v.Is("self", v.Filter(("entered this turn",))))
    return v.changed(ability, provided=v.AnyOf((settled, v.Compare(v.CountersOn("lore"), "=", chapter))))


READ_AHEAD = KeywordAbility(
    name="read ahead",
    rule={"2026": "702.155"},
    abilities=_abilities,
    complete_face=lambda _, __, found: list(map(_skippable, found)),
)
