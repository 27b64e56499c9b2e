name: Grafted Exoskeleton
type: Artifact - Equipment
cost: '{4}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2, toughness: 2}
  - kind: grant
    keywords: [infect]
- kind: triggered
  effects:
  - {kind: sacrifice, what: other}
  'on':
  - {event: unattaches, subject: self}
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
