name: Bonesplitter
type: Artifact - Equipment
cost: '{1}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2}
- kind: keyword
  name: equip
  cost: {mana: '{1}'}
