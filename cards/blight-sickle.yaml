name: Blight Sickle
type: Artifact - Equipment
cost: '{2}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1}
  - kind: grant
    keywords: [wither]
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
