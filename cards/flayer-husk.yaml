name: Flayer Husk
type: Artifact - Equipment
cost: '{1}'
keywords: [living weapon]
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
- kind: keyword
  name: equip
  cost: {mana: '{2}'}
