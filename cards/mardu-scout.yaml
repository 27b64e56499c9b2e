name: Mardu Scout
type: Creature - Goblin Scout
cost: '{R}{R}'
pt: 3/1
abilities:
- kind: keyword
  name: dash
  cost: {mana: '{1}{R}'}
