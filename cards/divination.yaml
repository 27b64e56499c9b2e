name: Divination
type: Sorcery
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 2}
