name: Brazen Wolves
type: Creature - Wolf
cost: '{2}{R}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 2}
  'on':
  - {event: attacks, subject: self}
