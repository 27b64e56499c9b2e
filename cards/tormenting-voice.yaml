name: Tormenting Voice
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: casting
  additional:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
- kind: spell
  effects:
  - {kind: draw, amount: 2}
