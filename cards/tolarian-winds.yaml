name: Tolarian Winds
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: discard, amount: all}
  - {kind: draw, amount: result_amount}
