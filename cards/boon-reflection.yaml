name: Boon Reflection
type: Enchantment
cost: '{4}{W}'
abilities:
- kind: replace
  'on': {event: gains_life, player: you}
  amount: {kind: times, factor: 2, of: that_much}
