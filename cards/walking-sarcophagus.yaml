name: Walking Sarcophagus
type: Artifact Creature - Zombie Cat
cost: '{2}'
pt: 2/1
keywords: [start your engines]
abilities:
- kind: continuous
  changes:
  - {kind: modify, power: 1, toughness: 2}
  condition:
    kind: compare
    left: {kind: stat, stat: speed, of: you}
    relation: '='
    right: 4
