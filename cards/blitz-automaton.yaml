name: Blitz Automaton
type: Artifact Creature - Construct
cost: '{7}'
pt: 6/4
keywords: [haste]
abilities:
- kind: keyword
  name: prototype
  cost: {mana: '{2}{R}'}
  abilities:
  - kind: continuous
    changes:
    - {kind: set_size, power: 3, toughness: 2}
