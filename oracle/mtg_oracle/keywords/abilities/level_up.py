"""Level up: for a cost it gets a level counter, and its level symbols set its size and abilities (711)."""

import re
from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import keywords
from mtg_oracle.keywords.shorthand import cost_of

_SYMBOL = re.compile(r"LEVEL (\d+)(?:-(\d+)|\+)")
_BAND = re.compile(rf"level up: {_SYMBOL.pattern}\n(\d+)/(\d+)(?:\n(.+))?", re.DOTALL)


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Activated((v.PutCounters("level"),), cost=cost_of(keyword), sorcery=True),)


def _in_bands(lines: Sequence[str]) -> list[str]:
    """A level symbol takes in all that follows it, up to the next (711.2)."""
    plain: list[str] = []
    bands: list[str] = []
    for line in lines:
        if _SYMBOL.fullmatch(line):
            bands.append(f"level up: {line}")
        elif bands:
            bands[-1] += f"\n{line}"
        else:
            plain.append(line)
    return plain + bands


def _read_band(r: Reading, line: str) -> list[v.Ability] | None:
    if not (band := _BAND.fullmatch(line)):
        return None
    least, most, power, toughness, text = band.groups()
    level = v.CountersOn("level")
    within: v.Condition = v.Compare(level, ">=", int(least))
    if most:
        within = v.AllOf((within, v.Compare(level, "<=", int(most))))
    gains = [v.Grant(*keywords.split(list(r.read_quoted(text, r.face))))] if text else []
    return [v.Continuous("self", (*gains, v.SetSize(int(power), int(toughness))), condition=within)]


LEVEL_UP = KeywordAbility(
    name="level up",
    rule={"2014": "702.86", "2026": "702.87"},
    form="cost",
    abilities=_abilities,
    gather_lines=_in_bands,
    read_line=_read_band,
)
