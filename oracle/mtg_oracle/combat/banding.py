"""Banding and "bands with other" (702.22)."""

from collections.abc import Iterator, Mapping, Sequence

from mtg_oracle.queries import references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import static_context
from mtg_oracle.state.decisions import Decision
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject

Band = Sequence[GameObject]


def announce_bands(game: Game, attacks: Mapping[GameObject, Entity]) -> None:
    """The active player says which attackers form bands (508.1e, 702.22c, 702.22d)."""
    if len(attacks) < 2 or not any(each.has("banding") or each.has("bands with other") for each in attacks):
        return

    def legal(bands: Sequence[Band]) -> bool:
        members = [each for band in bands for each in band]
        if len(set(members)) < len(members) or not set(members) <= attacks.keys():
            return False
        return all(len({attacks[each] for each in band}) == 1 and _can_band(game, band) for band in bands)

    bands = decisions.ask(game, Decision("bands", game.active, legal, None, list(attacks), default=[]))
    for band in bands:
        game.note("band", members=band)
        game.combat.bands |= dict.fromkeys(band, tuple(band))


def _can_band(game: Game, band: Band) -> bool:
    without = [each for each in band if not each.has("banding")]
    if len(without) < 2:
        return len(band) >= 2
    needed = without if game.edition.bands_with_other_is_mutual else band
    return any(set(needed) <= set(group) for group in _companies(game, band))


def _companies(game: Game, creatures: Band) -> Iterator[list[GameObject]]:
    """For each "bands with other" among the creatures, those of them that it brings together."""
    for leader in creatures:
        for keyword in leader.now.abilities.keyword("bands with other"):
            if game.edition.bands_with_other_is_mutual:
                group = [each for each in creatures if keyword in each.now.abilities.keyword(keyword.name)]
            else:
                context = static_context(leader)
                group = [each for each in creatures if references.includes(context, keyword.quality, each)]
            if leader in group:
                yield group


def band_of(game: Game, attacker: GameObject) -> Band:
    """Itself first. A band outlasts the abilities that formed it (702.22e), but not removal (702.22f)."""
    bands = game.combat.bands
    return [attacker, *(each for each in bands.get(attacker, ()) if each is not attacker and each in bands)]


def takes_over_assignment(game: Game, creatures: Band) -> bool:
    """Whether their controller assigns the damage of a creature that fights them (702.22j, 702.22k)."""
    return any(each.has("banding") for each in creatures) or any(
        len(group) >= 2 for group in _companies(game, creatures)
    )
