name: Fire Sages
type: Creature - Human Cleric
cost: '{1}{R}'
pt: 2/2
abilities:
- {kind: keyword, name: firebending, amount: 1}
- kind: activated
  effects:
  - {kind: put_counters, counter: +1/+1}
  cost: {mana: '{1}{R}{R}'}
