"""Finding the mana for a cost: from the pool first, then from lands, and no more than needed (601.2g)."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import AbilityInstance
from mtg_oracle.errors import Illegal
from mtg_oracle.events import triggers
from mtg_oracle.queries import amounts, patterns, references, statics
from mtg_oracle.stack import activating
from mtg_oracle.state.context import Context, Event, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost, parse_cost
from mtg_oracle.vocabulary.words import COLOR_OF

_LETTER_OF = {color: letter for letter, color in COLOR_OF.items()}


@dataclass(frozen=True, slots=True)
class Tapping:
    """One way to get mana from a source."""

    source: GameObject
    held: AbilityInstance
    choice: str  # the alternative chosen
    mana: str  # all that comes of it, triggered mana abilities included


@dataclass(slots=True)
class ManaPlan:
    tappings: list[Tapping] = field(default_factory=list)
    spent: str = ""
    life: int = 0  # for Phyrexian symbols


def letters(mana: str) -> str:
    """A chosen colour has become its word; one never chosen makes nothing (607.5a)."""
    return _LETTER_OF.get(mana, mana if mana.isupper() else "")


def plan(
    game: Game,
    player: Player,
    cost: ManaCost,
    life: int,
    named: Sequence[GameObject] | None,
    reserved: Collection[object],
) -> ManaPlan:
    """`life` is what may be spent. All the `named` sources are used, and no others. Raises Illegal."""
    pool = "".join(player.pool.elements())
    if not (cost.generic or cost.symbols or named):
        return ManaPlan()
    usable = [each for each in (game.battlefield if named is None else named) if each not in reserved]
    sources = [ways for each in usable if each.controller is player and (ways := _ways(game, player, each))]
    if named is not None and (len(sources) < len(named) or len(set(named)) < len(named)):
        raise Illegal("a source named to pay cannot make mana now")
    wanted = _wanted_later(game, player) if len({ways[0].mana for ways in sources}) > 1 else Counter()
    sources.sort(key=lambda ways: _reluctance(ways, wanted))
    symbols = sorted(cost.symbols, key=len)
    for life_to_spend in range(0, min(life, 2 * sum("P" in symbol for symbol in symbols)) + 1, 2):
        # Lands before anything else, and only then the rest.
        for offered in ([ways for ways in sources if ways[0].source.is_a("Land")], sources):
            found = next(_search(symbols, cost.generic, pool, offered, life_to_spend, wanted, set()), None)
            if found:
                used = {tapping.source for tapping in found.tappings}
                found.tappings += (ways[0] for ways in sources if named and ways[0].source not in used)
                return found
    raise Illegal("there is not enough mana")


def _search(
    symbols: Sequence[str],
    generic: int,
    pool: str,
    sources: list[list[Tapping]],
    life: int,
    wanted: Counter[str],
    tried: set[object],
) -> Iterator[ManaPlan]:
    state = (
        len(symbols),
        generic,
        "".join(sorted(pool)),
        life,
        tuple(sorted(_kind(ways) for ways in sources)),
    )
    if state in tried:
        return
    tried.add(state)
    if not symbols:
        yield from _pay_generic(generic, pool, sources, wanted)
        return
    symbol, rest = symbols[0], symbols[1:]
    payments: list[tuple[str, Tapping | None, str, list[list[Tapping]]]]
    payments = [(letter, None, pool, sources) for letter in symbol if letter in pool]
    for ways in sources:
        others = [each for each in sources if each is not ways]
        payments += (
            (letter, way, pool + way.mana, others) for way in ways for letter in symbol if letter in way.mana
        )
    for letter, tapping, available, left in payments:
        for found in _search(rest, generic, available.replace(letter, "", 1), left, life, wanted, tried):
            yield ManaPlan(
                [tapping, *found.tappings] if tapping else found.tappings, letter + found.spent, found.life
            )
    if "2" in symbol:
        yield from _search(rest, generic + 2, pool, sources, life, wanted, tried)
    if "P" in symbol and life:
        for found in _search(rest, generic, pool, sources, life - 2, wanted, tried):
            yield ManaPlan(found.tappings, found.spent, found.life + 2)


def _kind(ways: list[Tapping]) -> tuple[str, ...]:
    return tuple(way.mana for way in ways)


def _pay_generic(
    generic: int, pool: str, sources: list[list[Tapping]], wanted: Counter[str]
) -> Iterator[ManaPlan]:
    tappings = []
    left = [max(ways, key=lambda way: len(way.mana)) for ways in sources]
    while len(pool) < generic and left:
        tapping = next((each for each in left if len(each.mana) <= generic - len(pool)), left[0])
        left.remove(tapping)
        tappings.append(tapping)
        pool += tapping.mana
    if len(pool) >= generic:
        yield ManaPlan(tappings, "".join(sorted(pool, key=lambda letter: wanted[letter])[:generic]))


def _wanted_later(game: Game, player: Player) -> Counter[str]:
    """The colours that the player's other cards call for, which generic costs spare if they can."""
    costs = [card.now.mana_cost for card in player.hand]
    for permanent in game.battlefield:
        if permanent.controller is player:
            costs += (
                each.ability.cost.mana
                for each in permanent.now.abilities.activated
                if isinstance(each.ability, v.Activated)
            )
    return Counter(letter for cost in costs for symbol in parse_cost(cost).symbols for letter in symbol)


def _reluctance(ways: list[Tapping], wanted: Counter[str]) -> tuple[int, ...]:
    source = ways[0].source
    made = {letter for way in ways for letter in way.mana}
    other_uses = len(source.now.abilities.activated) > len({way.held for way in ways}) or source.is_a(
        "Creature"
    )
    return (
        not source.is_a("Land"),
        not _is_plain(ways[0].held.ability),
        other_uses,
        sum(wanted[each] for each in made),
        len(made),
    )


@lru_cache(maxsize=1024)
def _is_plain(ability: v.Ability) -> bool:
    return isinstance(ability, v.Activated) and ability.cost == v.Cost(tap=True) and len(ability.effects) == 1


@lru_cache(maxsize=1024)
def _simple_production(ability: v.Ability) -> v.AddMana | None:
    """A mana ability is used unasked only if it needs no mana and no choice of objects."""
    if not isinstance(ability, v.Activated) or not activating.is_mana_ability(ability):
        return None
    cost, first = ability.cost, ability.effects[0]
    simple = (
        (cost.tap or cost.sacrifice)
        and not cost.mana
        and not any(isinstance(term, v.Choose) for term in v.walk(cost))
    )
    return first if simple and isinstance(first, v.AddMana) and first.who == "you" else None


def _ways(game: Game, player: Player, source: GameObject) -> list[Tapping]:
    ways: list[Tapping] = []
    for held in source.now.abilities.activated:
        production = _simple_production(held.ability)
        if production and activating.can_tap_for_mana(game, player, source, held):
            times = amounts.natural(static_context(source), production.amount)
            extra = _triggered_mana(game, player, source)
            ways += (Tapping(source, held, each, letters(each) * times + extra) for each in production.mana)
    return sorted((way for way in ways if way.mana), key=lambda way: not _is_plain(way.held.ability))


def _triggered_mana(game: Game, player: Player, source: GameObject) -> str:
    extra = ""
    for active in statics.index(game).watchers.get("tapped_for_mana", ()):
        ability, event = active.ability, Event("tapped_for_mana", source, player=player)
        assert isinstance(ability, v.Triggered)
        if triggers.is_mana_trigger(ability) and any(
            patterns.happened(active.context, on, event) for on in ability.on
        ):
            context: Context = active.context.copy()
            context.event, context.subjects = event, [source]
            for each in ability.effects:
                if (
                    isinstance(each, v.AddMana)
                    and len(each.mana) == 1
                    and player in references.players(context, each.who)
                ):
                    extra += letters(each.mana[0]) * amounts.natural(context, each.amount)
    return extra


def carry_out(game: Game, player: Player, found: ManaPlan) -> None:
    for tapping in found.tappings:
        activating.tap_for_mana(game, player, tapping)
    player.pool -= Counter(found.spent)
