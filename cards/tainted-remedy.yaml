name: Tainted Remedy
type: Enchantment
cost: '{2}{B}'
abilities:
- kind: replace
  'on': {event: gains_life, player: opponents}
  effects:
  - {kind: lose_life, amount: that_much, who: event_player}
