"""Protection: what has the quality cannot damage, enchant, equip, block or target it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases import keywords
from mtg_oracle.keywords.shorthand import single_words
from mtg_oracle.vocabulary.words import COLORS


def _read(r: Reading, threats: Parse) -> list[v.Keyword]:
    return [v.Keyword("protection", quality=each) for each in keywords.threats(r, threats)]


def _from_players(words: str, players: v.Ref) -> Wording:
    """From all that they control (702.16i, 702.16k). Only as printed, since "you" is whoever has it."""
    keyword = v.Keyword("protection", quality=v.Filter(controller=players))
    return Wording(
        "keyword_line", f'("this creature have" | "~ have")? "protection from {words}"', lambda _: [keyword]
    )


def _answers_to(keyword: v.Keyword) -> frozenset[str]:
    colors = (word for word in single_words(keyword.quality) if word in COLORS)
    return frozenset({"protection", *(f"protection from {color}" for color in colors)})


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Prevent(keyword.quality, "self"),)


PROTECTION = KeywordAbility(
    name="protection",
    rule={"2000": "502.7", "2014": "702.16"},
    form=None,
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(
        Wording("keyword", '"protection from" threats', _read),
        _from_players("the chosen player", "chosen_player"),
        _from_players("each of your opponents", "opponents"),
    ),
    short_forms={
        f"protection from {color}": v.Keyword("protection", quality=v.Filter((color,))) for color in COLORS
    },
    answers_to=_answers_to,
    named_in=("queries.protection", "events.attachment"),
)
