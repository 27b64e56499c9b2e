name: Eagle Vision
type: Sorcery
cost: '{4}{U}'
abilities:
- kind: keyword
  name: freerunning
  cost: {mana: '{1}{U}'}
- kind: spell
  effects:
  - {kind: draw, amount: 3}
