name: Vulshok Morningstar
type: Artifact - Equipment
cost: '{2}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2, toughness: 2}
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
