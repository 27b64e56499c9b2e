name: Rabbit Battery
type: Artifact Creature - Equipment Rabbit
cost: '{R}'
pt: 1/1
keywords: [haste]
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
  - kind: grant
    keywords: [haste]
- kind: keyword
  name: reconfigure
  cost: {mana: '{R}'}
