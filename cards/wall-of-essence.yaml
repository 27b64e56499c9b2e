name: Wall of Essence
type: Creature - Wall
cost: '{1}{W}'
pt: 0/4
keywords: [defender]
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: that_much}
  'on':
  - {event: damage, other: self, combat: true, per: other}
