name: Ball Lightning
type: Creature - Elemental
cost: '{R}{R}{R}'
pt: 6/1
keywords: [trample, haste]
abilities:
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  'on':
  - {event: step, step: end}
