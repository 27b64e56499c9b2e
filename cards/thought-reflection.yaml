name: Thought Reflection
type: Enchantment
cost: '{4}{U}{U}{U}'
abilities:
- kind: replace
  'on': {event: draws, player: you}
  effects:
  - {kind: draw, amount: 2}
