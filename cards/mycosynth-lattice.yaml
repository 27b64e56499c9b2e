name: Mycosynth Lattice
type: Artifact
cost: '{6}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [permanent]
  changes:
  - kind: add_types
    types: [Artifact]
- kind: continuous
  what:
    kind: filter
    either:
    - {kind: filter}
    - kind: filter
      all: [spell]
      zone: stack
    - kind: filter
      all: [card]
      zone: hand
    - kind: filter
      all: [card]
      zone: library
    - kind: filter
      all: [card]
      zone: graveyard
    - kind: filter
      all: [card]
      zone: exile
    - kind: filter
      all: [card]
      zone: command
  changes:
  - kind: set_colors
    colors: []
- {kind: rule, rule: spends_as_any, what: players, word: color}
