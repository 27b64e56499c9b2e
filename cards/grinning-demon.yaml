name: Grinning Demon
type: Creature - Demon
cost: '{2}{B}{B}'
pt: 6/6
abilities:
- kind: triggered
  effects:
  - {kind: lose_life, amount: 2}
  'on':
  - {event: step, player: you, step: upkeep}
- kind: keyword
  name: morph
  cost: {mana: '{2}{B}{B}'}
