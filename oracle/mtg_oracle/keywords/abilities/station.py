"""Station: creatures are tapped to charge it, and its station symbols give it abilities and a size (721)."""

import re
from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need
from mtg_oracle.keywords.labels import read_while, under_headings
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates

_SYMBOL = re.compile(r"Station (\d+)\+")
_STRIATION = re.compile(rf"{_SYMBOL.pattern}(?::| —) (.+)", re.DOTALL)


class StationPower(v.AmountTerm, frozen=True):
    """The power of the creature that was tapped to station this, as effects have it count (702.184c)."""


@evaluates(StationPower)
def _power(context: Context, _: StationPower) -> int:
    return references.total_power(context.paid, context.source)


def _read_by_toughness(r: Reading, subject: Thing) -> list[Item]:
    need(r.static)
    more = v.Sum((v.Stat("toughness", "affected"), v.Times(-1, v.Stat("power", "affected"))))
    return [Ruling(v.Rule("taps_for_more", subject.ref, v.Filter(("station",)), more))]


def _abilities(_: v.Keyword) -> Abilities:
    cost = v.Cost(tap_others=v.Choose(v.Filter(("Creature",), none=("tapped",), but="self")))
    return (v.Activated((v.PutCounters("charge", StationPower()),), cost=cost, sorcery=True),)


def _charged(least: int) -> v.Condition:
    return v.Compare(v.CountersOn("charge"), ">=", least)


def _read(r: Reading, line: str) -> list[v.Ability] | None:
    found = _STRIATION.fullmatch(line)
    return read_while(r, _charged(int(found[1])), found[2]) if found else None


def _with_size(face: v.Face, lines: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    """The power and toughness box belongs to the last symbol (721.2b)."""
    numbers = [int(symbol[1]) for symbol in map(_SYMBOL.match, lines) if symbol]
    if face.pt is None or not numbers:
        return found
    if not (size := re.fullmatch(r"(\d+)/(\d+)", face.pt)):
        raise NotSupported(f"the power and toughness {face.pt!r} of a station card are not understood")
    changes = (v.AddTypes(("Creature",)), v.SetSize(int(size[1]), int(size[2])))
    return [*found, v.Continuous("self", changes, condition=_charged(max(numbers)))]


STATION = KeywordAbility(
    name="station",
    rule={"2026": "702.184"},
    abilities=_abilities,
    gather_lines=under_headings(_SYMBOL),
    read_line=_read,
    complete_face=_with_size,
    wordings=(
        Wording(
            "predicate", '"station permanents using its toughness rather than its power"', _read_by_toughness
        ),
    ),
)
