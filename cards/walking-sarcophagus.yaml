name: Walking Sarcophagus
type: Artifact Creature - Zombie Cat
cost: '{2}'
pt: 2/1
keywords: [start your engines]
abilities:
- kind: keyword
  name: max speed
  abilities:
  - kind: continuous
    changes:
    - {kind: modify, power: 1, toughness: 2}
