name: Yawgmoth's Bargain
type: Enchantment
cost: '{4}{B}{B}'
abilities:
- kind: replace
  'on': {event: step, player: you, step: draw}
- kind: activated
  effects:
  - {kind: draw}
  cost: {life: 1}
