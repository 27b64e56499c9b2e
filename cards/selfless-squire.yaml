name: Selfless Squire
type: Creature - Human Soldier
cost: '{3}{W}'
pt: 1/1
keywords: [flash]
abilities:
- kind: triggered
  effects:
  - kind: impose
    ability: {kind: prevent, to: you}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1, amount: that_much}
  'on':
  - {event: prevents, other: you, per: subject}
