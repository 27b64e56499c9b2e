name: Adaptive Automaton
type: Artifact Creature - Construct
cost: '{3}'
pt: 2/2
abilities:
- kind: enters
  effects:
  - {kind: decide, what: creature_type}
- kind: continuous
  changes:
  - kind: add_types
    types: [chosen type]
- kind: continuous
  what:
    kind: filter
    all: [Creature, chosen type]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
