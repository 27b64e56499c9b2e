name: Uthden Troll
type: Creature - Troll
cost: '{2}{R}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{R}'}
