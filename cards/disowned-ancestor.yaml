name: Disowned Ancestor
type: Creature - Spirit Warrior
cost: '{B}'
pt: 0/4
abilities:
- kind: keyword
  name: outlast
  cost: {mana: '{1}{B}'}
