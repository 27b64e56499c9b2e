"""Exchange: swap control of two permanents, or two life totals."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction

EXCHANGE = KeywordAction(
    name="exchange", rule={"2014": "701.8", "2019": "701.10", "2026": "701.12"}, terms=(v.Exchange,)
)
