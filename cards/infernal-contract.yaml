name: Infernal Contract
type: Sorcery
cost: '{B}{B}{B}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: 4}
  - kind: lose_life
    amount:
      kind: half
      of: {kind: stat, stat: life, of: you}
      round_up: true
