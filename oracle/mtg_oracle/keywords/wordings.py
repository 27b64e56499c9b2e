"""Ways of writing a keyword ability that several share."""

from collections.abc import Callable, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Wording
from mtg_oracle.errors import NotSupported
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Changing, Item, Reading, Thing, need, uses
from mtg_oracle.grammar.phrases import amounts


def only_once(name: str) -> Callable[[v.Face, Sequence[str], list[v.Ability]], list[v.Ability]]:
    """For a cost whose instances are paid apart, which a spell's list of costs cannot tell."""

    def check(_: v.Face, __: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
        if sum(isinstance(each, v.Keyword) and each.name == name for each in found) > 1:
            raise NotSupported(f"several instances of {name}")
        return found

    return check


def cost_was_paid(name: str) -> Wording:
    """As in "if its prowl cost was paid"."""
    return Wording(
        "fact", f'''("its" | "this spell 's" | "~ 's") "{name} cost was paid"''', lambda _: v.Paid(name)
    )


def with_defined_x(name: str) -> Wording:
    """As in "ward {X}, where X is your life total". X is worked out when it is paid (702.1b)."""

    def read(r: Reading, mana: str, definition: Parse) -> list[v.Keyword]:
        amount = amounts.amount(r, definition)
        need(mana == "{X}" and not uses(amount, "self", "host", "affected"))  # it may be another's ability
        return [v.Keyword(name, v.Cost("{1}", times=amount))]

    return Wording("keyword", f'"{name}" SYMBOLS ", where x is" amount', read)


def granted_for_its_mana_cost(name: str) -> tuple[Wording, Wording]:
    """For an ability that works in a graveyard: cards there have it, and a second sentence gives its cost."""
    gains = v.Grant(abilities=(v.Keyword(name),), at_mana_cost=True)

    def read_granted(r: Reading, cards: Thing) -> list[Item]:
        need(cards.zone == "graveyard")
        return r.acted_on(cards, [Changing(cards.ref, (gains,))])

    def read_cost(r: Reading) -> list[Item]:
        need(uses(r.so_far, gains))
        return []

    return (
        Wording("predicate", f'("gain" | "have") "{name}"', read_granted),
        Wording("deed", f'("the" | "its") "{name} cost is equal to its mana cost"', read_cost),
    )
