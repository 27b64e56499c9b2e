"""Hexproof: opponents cannot target it, or with a quality, not with what has that quality."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import keywords
from mtg_oracle.keywords.shorthand import single_words
from mtg_oracle.vocabulary.words import COLORS


def _read(r: Reading, threats: Parse) -> list[v.Keyword]:
    return [v.Keyword("hexproof", quality=each) for each in keywords.threats(r, threats)]


def _answers_to(keyword: v.Keyword) -> frozenset[str]:
    """With a quality it is a narrower ability, which must not pass for plain hexproof."""
    if keyword.quality is None:
        return frozenset({"hexproof"})
    colors = (word for word in single_words(keyword.quality) if word in COLORS)
    return frozenset({"hexproof from", *(f"hexproof from {color}" for color in colors)})


HEXPROOF = KeywordAbility(
    name="hexproof",
    rule={"2014": "702.11"},
    granted_to=("permanent",),
    wordings=(Wording("keyword", '"hexproof from" threats', _read),),
    short_forms={
        f"hexproof from {color}": v.Keyword("hexproof", quality=v.Filter((color,))) for color in COLORS
    },
    answers_to=_answers_to,
    named_in=("stack.targets",),
)
