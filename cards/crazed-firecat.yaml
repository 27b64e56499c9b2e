name: Crazed Firecat
type: Creature - Elemental Cat
cost: '{5}{R}{R}'
pt: 4/4
abilities:
- kind: triggered
  effects:
  - {kind: flip_coins}
  - kind: put_counters
    counter: +1/+1
    amount: {kind: flips_won}
  'on':
  - {event: moves, subject: self, destination: battlefield}
