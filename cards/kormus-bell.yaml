name: Kormus Bell
type: Artifact
cost: '{4}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Swamp]
  changes:
  - kind: add_types
    types: [Creature]
  - kind: set_colors
    colors: [black]
  - {kind: set_size, power: 1, toughness: 1}
