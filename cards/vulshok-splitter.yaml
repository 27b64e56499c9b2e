name: Vulshok Splitter
type: Artifact - Equipment
cost: '{3}{R}'
keywords: [for mirrodin]
abilities:
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2}
- kind: keyword
  name: equip
  cost: {mana: '{2}{R}'}
