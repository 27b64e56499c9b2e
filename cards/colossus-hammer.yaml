name: Colossus Hammer
type: Artifact - Equipment
cost: '{1}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 10, toughness: 10}
  - kind: lose
    keywords: [flying]
- kind: keyword
  name: equip
  cost: {mana: '{8}'}
