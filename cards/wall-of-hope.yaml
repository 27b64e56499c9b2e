name: Wall of Hope
type: Creature - Wall
cost: '{W}'
pt: 0/3
keywords: [defender]
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: that_much}
  'on':
  - {event: damage, other: self, per: other}
