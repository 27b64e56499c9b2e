"""Champion: it stays only by exiling another permanent of yours, which returns when it leaves."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, need
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.keywords.shorthand import ENTERS, SACRIFICE_IT, when
from mtg_oracle.queries.possibility import enough_objects
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_CHAMPIONED = v.KeywordEvent("championed")


class Champion(v.Effect, frozen=True):
    """Exile a permanent, which is then championed with this one (702.72c)."""

    what: v.Ref  # the permanent


@handles(Champion, possible=lambda context, effect: enough_objects(context, effect.what))
def _champion(context: Context, effect: Champion) -> None:
    follow(context, [v.Move(effect.what, "exile", link=True)])
    events.commit(context.game, [events.about(_CHAMPIONED, each, context.source) for each in context.result])


def _abilities(keyword: v.Keyword) -> Abilities:
    another = v.Choose(v.Filter(controller="you", among=keyword.quality, but="self"))
    return (
        when(ENTERS, v.May((Champion(another),), otherwise=(SACRIFICE_IT,))),
        when(
            v.On("moves", "self", origin="battlefield"), v.Move("linked", "battlefield", controller="owner")
        ),
    )


def _read(r: Reading, kinds: Parse) -> list[v.Keyword]:
    return [v.Keyword("champion", quality=descriptions.filter_of(descriptions.describe(r, kinds)))]


def _read_championed(_: Reading, subject: Thing) -> Occasion:
    need(subject.is_object and not subject.plural)
    return Occasion(v.On(_CHAMPIONED, subject.ref, "self"), [])


CHAMPION = KeywordAbility(
    name="champion",
    rule={"2014": "702.71", "2026": "702.72"},
    form=None,
    abilities=_abilities,
    terms=(Champion,),
    wordings=(
        Wording("keyword_line", '"champion a" description', _read),
        Wording("happening", '"is championed with" ("this creature" | "~")', _read_championed),
    ),
    events={_CHAMPIONED: "{subject} is championed"},
)
