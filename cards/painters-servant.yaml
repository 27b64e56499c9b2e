name: Painter's Servant
type: Artifact Creature - Scarecrow
cost: '{2}'
pt: 1/3
abilities:
- kind: enters
  effects:
  - {kind: decide, what: color}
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
    colors: [chosen color]
    add: true
