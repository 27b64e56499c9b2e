name: Westgate Regent
type: Creature - Vampire
cost: '{3}{B}{B}'
pt: 4/4
keywords: [flying]
abilities:
- kind: keyword
  name: ward
  cost:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1, amount: that_much}
  'on':
  - {event: damage, subject: self, other: players, combat: true}
