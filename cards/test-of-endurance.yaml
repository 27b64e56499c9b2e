name: Test of Endurance
type: Enchantment
cost: '{2}{W}{W}'
abilities:
- kind: triggered
  effects:
  - {kind: end_game, outcome: win}
  'on':
  - {event: step, player: you, step: upkeep}
  condition:
    kind: compare
    left: {kind: stat, stat: life, of: you}
    relation: '>='
    right: 50
