name: Dregscape Zombie
type: Creature - Zombie
cost: '{1}{B}'
pt: 2/1
abilities:
- kind: keyword
  name: unearth
  cost: {mana: '{B}'}
