name: Longtusk Cub
type: Creature - Cat
cost: '{1}{G}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: energy, amount: 2, 'on': you}
  'on':
  - {event: damage, subject: self, other: players, combat: true}
- kind: activated
  effects:
  - {kind: put_counters, counter: +1/+1}
  cost: {energy: 2}
