name: Chance Encounter
type: Enchantment
cost: '{2}{R}{R}'
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: luck}
  'on':
  - {event: wins_flip, player: you}
- kind: triggered
  effects:
  - {kind: end_game, outcome: win}
  'on':
  - {event: step, player: you, step: upkeep}
  condition:
    kind: compare
    left: {kind: counters_on, counter: luck}
    relation: '>='
    right: 10
