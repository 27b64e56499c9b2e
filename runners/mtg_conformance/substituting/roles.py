"""The cards that could fill a role, the likeliest first. Only a play on the oracle shows which do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from mtg_conformance.substituting.shapes import Shape, terms_in
from mtg_conformance.substituting.stakes import Need, Stakes, may_be_extra
from mtg_conformance.substituting.stock import CREATURE, PLAIN_PERMANENT, Reading, Stock
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import printed

_PER_POINT_OF_SIZE = 3
_PER_ABILITY = 4


@dataclass(frozen=True, eq=False)
class Match:
    role: Reading
    card: Reading
    pairs: tuple[tuple[Shape, Shape], ...]  # each ability of the role that the card has the like of
    extras: tuple[Shape, ...]
    distance: int

    @property
    def faces(self) -> Iterator[tuple[v.Face, v.Face]]:
        return zip(self.role.card.faces, self.card.card.faces, strict=True)

    @cached_property
    def names(self) -> dict[str, str]:
        """Of the tokens that it makes, its faces and itself."""
        tokens = (
            [term.name for term in terms_in(each.card) if isinstance(term, v.Face)]
            for each in (self.role, self.card)
        )
        faces = {old.name: new.name for old, new in self.faces}
        return dict(zip(*tokens, strict=False)) | faces | {self.role.name: self.card.name}

    @property
    def prices(self) -> dict[v.Activated | str, str]:
        """The mana that the card asks for each of the role's faces and activated abilities."""
        prices: dict[v.Activated | str, str] = {old.name: new.cost for old, new in self.faces}
        for own, theirs in self.pairs:
            prices |= zip(own.activated, (each.cost.mana for each in theirs.activated), strict=False)
        return prices

    @property
    def behaviour(self) -> object:
        """Cards that are alike in this fare alike in a case."""
        faces = [(new.pt, new.loyalty, printed(new).colors) for _, new in self.faces]
        return *faces, *(new.ability for _, new in self.pairs), *(each.frame for each in self.extras)


class Roles:
    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._ranked: dict[object, list[Match]] = {}

    def matches(self, role: Reading, needs: Mapping[v.Ability, Need], stakes: Stakes) -> Iterator[Match]:
        if (key := (role.card, *needs.values())) not in self._ranked:
            self._ranked[key] = self._rank(role, needs)
        return (match for match in self._ranked[key] if _suits(match, stakes))

    def _rank(self, role: Reading, needs: Mapping[v.Ability, Need]) -> list[Match]:
        cards = self._stock.of_kind(role.kind)
        if role.kind == PLAIN_PERMANENT and Need.THE_LIKE in needs.values():
            cards = cards + self._stock.of_kind(CREATURE)  # which can carry the same ability
        needed = (it for shapes in role.shapes for it in shapes if needs[it.ability] is not Need.NOTHING)
        core = frozenset().union(*(shape.core for shape in needed))
        found = filter(None, (_match(role, card, needs) for card in cards if core <= card.core))
        return sorted(found, key=lambda it: (it.distance, not it.card.is_bundled, it.card.name))


def _match(role: Reading, card: Reading, needs: Mapping[v.Ability, Need]) -> Match | None:
    pairs: list[tuple[Shape, Shape]] = []
    extras: list[Shape] = []
    dropped = 0
    for own, theirs in zip(role.shapes, card.shapes, strict=True):
        left = list(theirs)
        for shape in sorted(own, key=lambda each: needs[each.ability] is Need.NOTHING):
            fits = shape.is_like if needs[shape.ability] is Need.THE_LIKE else shape.is_just_like
            if like := min(filter(fits, left), key=shape.distance, default=None):
                left.remove(like)
                pairs.append((shape, like))
            elif needs[shape.ability] is not Need.NOTHING:
                return None
            else:
                dropped += 1
        extras += left
    if not all(may_be_extra(each.ability) for each in extras):
        return None
    distance = dropped + _PER_ABILITY * len(extras) + sum(own.distance(theirs) for own, theirs in pairs)
    for old, new in zip(map(printed, role.card.faces), map(printed, card.card.faces), strict=True):
        sizes = abs(old.power - new.power) + abs(old.toughness - new.toughness)
        distance += _PER_POINT_OF_SIZE * (sizes if role.kind == card.kind else 2)
        distance += (old.mana_cost != new.mana_cost) + (old.colors != new.colors)
    return Match(role, card, tuple(pairs), tuple(extras), distance)


def _suits(match: Match, stakes: Stakes) -> bool:
    for old, new in match.faces:
        if stakes.size and old.pt not in (None, new.pt):
            return False
        if stakes.mana_value and printed(old).mana_value != printed(new).mana_value:
            return False
    for own, theirs in match.pairs:
        if stakes.refuse(match.role) and not (own.is_just_like(theirs) and own.aims == theirs.aims):
            return False
        if stakes.size and own.numbers != theirs.numbers:
            return False
        if stakes.use(own, match.role) and _number(own, match.role) != _number(theirs, match.card):
            return False
    qualities = zip(match.role.qualities, match.card.qualities, strict=True)
    differences = {word for own, theirs in qualities for word in own ^ theirs} - {"Creature"}
    return not any(map(stakes.turn_on, differences)) and all(map(stakes.allow, match.extras))


def _number(shape: Shape, card: Reading) -> int:
    """Its place among the card's activated abilities, by which a step names it."""
    return [each for shapes in card.shapes for each in shapes if each.activated].index(shape)
