"""Landwalk: it cannot be blocked while the defending player controls such a land."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need, sure
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.keywords.shorthand import single_words
from mtg_oracle.queries import keyword_hooks, references
from mtg_oracle.state.context import static_context
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.words import MANA_OF_LAND


def _read(_: Reading, adjective: str | None, word: str) -> list[v.Keyword]:
    land = v.Filter((sure(lexicon.walked_type(word.lower())),))
    if adjective:
        return [v.Keyword("landwalk", quality=descriptions.qualified(land, Parse("group", [adjective])))]
    need(word.lower() != "landwalk")
    return [v.Keyword("landwalk", quality=land)]


def _answers_to(keyword: v.Keyword) -> frozenset[str]:
    return frozenset({"landwalk", *(f"{word.lower()}walk" for word in single_words(keyword.quality))})


def _blockable_by(attacker: GameObject, blocker: GameObject) -> bool:
    theirs = (each for each in attacker.game.battlefield if each.controller is blocker.controller)
    lands = [each for each in theirs if each.is_a("Land")]
    ignored = keyword_hooks.evasion_ignored(attacker, blocker)
    walks = [it for it in attacker.now.abilities.keyword("landwalk") if ignored.isdisjoint(_answers_to(it))]
    return not any(
        references.includes(static_context(attacker), walk.quality, land) for walk in walks for land in lands
    )


LANDWALK = KeywordAbility(
    name="landwalk",
    rule={"2000": "502.6", "2014": "702.14"},
    form=None,
    granted_to=("permanent",),
    wordings=(Wording("keyword", "[ADJECTIVE] LANDWALK", _read),),
    short_forms={
        f"{land.lower()}walk": v.Keyword("landwalk", quality=v.Filter((land,))) for land in MANA_OF_LAND
    },
    answers_to=_answers_to,
    blockable_by=_blockable_by,
)
