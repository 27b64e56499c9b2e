name: Sphinx's Revelation
type: Instant
cost: '{X}{W}{U}{U}'
abilities:
- kind: spell
  effects:
  - {kind: gain_life, amount: x}
  - {kind: draw, amount: x}
