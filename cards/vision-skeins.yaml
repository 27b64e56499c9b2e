name: Vision Skeins
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 2, who: players}
