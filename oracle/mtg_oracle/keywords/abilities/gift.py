"""Gift: as you cast it you may promise an opponent something, which they get before all else."""

from collections.abc import Callable

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases.tokens import artifact
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.keywords.shorthand import ENTERS, when
from mtg_oracle.state.instructions import follow
from mtg_oracle.state.objects import GameObject

_PROMISED = v.Paid("gift")
_GIVES = v.KeywordEvent("gives_a_gift")
_FISH = v.Face("Fish", "Creature - Fish", pt="1/1", colors=("blue",))
_OCTOPUS = v.Face("Octopus", "Creature - Octopus", pt="8/8", colors=("blue",))
# 702.174d to 702.174i. A keyword's quality has one of these as its name.
_GIFTS: dict[str, Callable[[], v.Effect]] = {
    "a Food": lambda: v.CreateToken(artifact("Food"), who="chosen_player"),
    "a card": lambda: v.Draw(who="chosen_player"),
    "a tapped Fish": lambda: v.CreateToken(_FISH, who="chosen_player", tapped=True),
    "an extra turn": lambda: v.ExtraTurn("chosen_player"),
    "a Treasure": lambda: v.CreateToken(artifact("Treasure"), who="chosen_player"),
    "an Octopus": lambda: v.CreateToken(_OCTOPUS, who="chosen_player"),
}


def _read_line(_: Reading, line: str) -> list[v.Ability] | None:
    gift = line.removeprefix("Gift ")
    return [v.Keyword("gift", quality=v.Filter(named=gift))] if gift in _GIFTS else None


def _giving(keyword: v.Keyword) -> tuple[v.Effect, ...]:
    gift = _GIFTS.get(keyword.quality.named or "") if keyword.quality else None
    if gift is None:
        raise NotSupported("that gift is not known")
    return gift(), v.Announce(_GIVES)


def _promise(spell: GameObject) -> None:
    assert spell.context
    follow(spell.context, (v.Decide("opponent"),))


def _instructions(keyword: v.Keyword, text: v.Instructions) -> v.Instructions:
    if text.modes:
        raise NotSupported("a modal spell with a gift")
    return v.changed(text, effects=_giving(keyword) + text.effects)


def _abilities(keyword: v.Keyword) -> Abilities:
    return (when(ENTERS, *_giving(keyword), condition=_PROMISED),)


GIFT = KeywordAbility(
    name="gift",
    rule={"2026": "702.174"},
    makes_tokens=True,
    form=None,
    read_line=_read_line,
    abilities=_abilities,
    wordings=(
        Wording("fact", '"the gift was promised"', lambda _: _PROMISED),
        Wording("fact", '"the gift was not promised"', lambda _: v.Not(_PROMISED)),
        whenever_a_player("give a gift", _GIVES),
    ),
    events={_GIVES: "{player} gives a gift"},
    casting=AdditionalCost(cast=_promise, instructions=_instructions),
)
