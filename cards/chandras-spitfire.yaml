name: Chandra's Spitfire
type: Creature - Elemental
cost: '{2}{R}'
pt: 1/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 3}
  'on':
  - {event: damage, other: opponents, combat: false, per: other}
