name: Phyrexian Arena
type: Enchantment
cost: '{1}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  - {kind: lose_life, amount: 1}
  'on':
  - {event: step, player: you, step: upkeep}
