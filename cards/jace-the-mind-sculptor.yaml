name: Jace, the Mind Sculptor
type: Legendary Planeswalker - Jace
cost: '{2}{U}{U}'
loyalty: 3
abilities:
- kind: activated
  effects:
  - kind: remember
    what:
      kind: top_of
      of: {kind: target}
  - kind: may
    effects:
    - {kind: move, what: remembered, to: library, position: bottom}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: 2}
- kind: activated
  effects:
  - {kind: draw, amount: 3}
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: you
      count: 2
    to: library
  cost: {loyalty: 0}
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {loyalty: -1}
- kind: activated
  effects:
  - kind: move
    what:
      kind: filter
      zone: library
      owner: {kind: target}
    to: exile
  - kind: move
    what:
      kind: filter
      zone: hand
      owner: {kind: target}
    to: library
    position: random_bottom
  - kind: shuffle
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  cost: {loyalty: -12}
