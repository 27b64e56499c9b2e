name: Lightning Greaves
type: Artifact - Equipment
cost: '{2}'
abilities:
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [haste, shroud]
- kind: keyword
  name: equip
  cost: {mana: '{0}'}
