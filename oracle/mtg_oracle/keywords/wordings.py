"""Ways of writing a keyword ability that several share."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need, uses
from mtg_oracle.grammar.phrases import amounts


def with_defined_x(name: str) -> Wording:
    """As in "ward {X}, where X is your life total". X is worked out when it is paid (702.1b)."""

    def read(r: Reading, mana: str, definition: Parse) -> list[v.Keyword]:
        amount = amounts.amount(r, definition)
        need(mana == "{X}" and not uses(amount, "self", "host", "affected"))  # it may be another's ability
        return [v.Keyword(name, v.Cost("{1}", times=amount))]

    return Wording("keyword", f'"{name}" SYMBOLS ", where x is" amount', read)
