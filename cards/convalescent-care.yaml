name: Convalescent Care
type: Enchantment
cost: '{1}{W}{W}'
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 3}
  - {kind: draw}
  'on':
  - {event: step, player: you, step: upkeep}
  condition:
    kind: compare
    left: {kind: stat, stat: life, of: you}
    relation: <=
    right: 5
