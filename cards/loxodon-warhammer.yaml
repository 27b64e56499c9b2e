name: Loxodon Warhammer
type: Artifact - Equipment
cost: '{3}'
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 3}
  - kind: grant
    keywords: [trample, lifelink]
- kind: keyword
  name: equip
  cost: {mana: '{3}'}
