name: Drudge Beetle
type: Creature - Insect
cost: '{1}{G}'
pt: 2/2
abilities:
- kind: keyword
  name: scavenge
  cost: {mana: '{5}{G}'}
