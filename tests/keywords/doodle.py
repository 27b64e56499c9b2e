"""Doodle: an invented keyword that uses all that a keyword's file can bring."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, KeywordAction, Wording
from mtg_oracle.grammar.lines import abilities
from mtg_oracle.keywords.occurring import happens, whenever_it
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.instructions import evaluates, follow, handles

_DOODLES = v.KeywordEvent("doodles")
_INKY = v.Designation("inky")


@dataclass
class Drawn:
    count: int = 0


class Doodle(v.Effect, frozen=True):
    what: v.Ref
    times: int = 1


class Doodles(v.AmountTerm, frozen=True):
    pass


class HasDoodled(v.ConditionTerm, frozen=True):
    pass


@handles(Doodle, possible=always)
def _doodle(context, effect):
    drawn = context.game.state(Drawn)
    drawn.count += effect.times
    follow(context, [v.SetStatus(_INKY, effect.what)])
    context.game.note("doodle-count", player=context.you, count=drawn.count)
    happens(context, _DOODLES, *references.permanents(context, effect.what))


@evaluates(Doodles)
@evaluates(HasDoodled)
def _count(context, _):
    return context.game.state(Drawn).count


DOODLE = KeywordAction(
    name="doodle",
    rule={"2026": "701.99"},
    terms=(Doodle,),
    grammar='!doodling_times: "once" | "twice"',
    wordings=(
        Wording(
            "predicate",
            '"doodle" doodling_times',
            lambda _, it, n: [Doodle(it.ref, 1 + (n.first == "twice"))],
        ),
        Wording("fact", '"you have doodled"', lambda _: HasDoodled()),
        Wording("term", '"your doodle count"', lambda _: Doodles()),
        Wording("counted", '"doodle"', lambda _: Doodles()),
        whenever_it("doodle", _DOODLES),
    ),
    designations=(_INKY,),
    tokens=(v.Face("Stone", "Artifact - Stone"),),
    events={_DOODLES: "{subject} doodles"},
    notes={"doodle-count": "{player} has drawn {count} doodles"},
)
MARGIN_NOTE = KeywordAbility(
    name="margin note",
    rule={"2026": "702.999"},
    form=None,
    terms=(HasDoodled,),
    read_line=lambda r, line: abilities.read_line(r, line.partition(" — ")[2]),
)
