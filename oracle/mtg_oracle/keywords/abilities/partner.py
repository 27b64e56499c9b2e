"""Partner with: when it enters, a player may search for its partner. The rest of partner is deck building."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.keywords.shorthand import ENTERS


def _read_line(_: Reading, line: str) -> list[v.Ability] | None:
    found = re.fullmatch(r"Partner with ([A-Z][^~.]+)", line)
    return [v.Keyword("partner", quality=v.Filter(named=found[1]))] if found else None


def _abilities(keyword: v.Keyword) -> Abilities:
    if keyword.quality is None:
        return ()
    player = v.Target()
    fetch = (v.Search(keyword.quality, who=player), v.Move("result", "hand"), v.Shuffle(player))
    return (v.Triggered((v.May(fetch, who=player),), (v.Slot(v.Filter(("player",))),), on=(ENTERS,)),)


PARTNER = KeywordAbility(
    name="partner",
    rule={"2019": "702.123", "2026": "702.124"},
    form=None,
    read_line=_read_line,
    abilities=_abilities,
)
