name: Monk's Fist
type: Artifact - Equipment
cost: '{2}'
keywords: [job select]
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1}
  - kind: add_types
    types: [Monk]
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
