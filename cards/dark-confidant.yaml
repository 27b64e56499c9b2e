name: Dark Confidant
type: Creature - Human Wizard
cost: '{1}{B}'
pt: 2/1
abilities:
- kind: triggered
  effects:
  - kind: remember
    what: {kind: top_of}
  - {kind: move, what: remembered, to: hand}
  - kind: lose_life
    amount: {kind: stat, stat: mana_value, of: remembered}
  'on':
  - {event: step, player: you, step: upkeep}
