name: Grafted Wargear
type: Artifact - Equipment
cost: '{3}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 3, toughness: 2}
- kind: triggered
  effects:
  - {kind: sacrifice, what: other}
  'on':
  - {event: unattaches, subject: self}
- kind: keyword
  name: equip
  cost: {mana: '{0}'}
