name: Brainstorm
type: Instant
cost: '{U}'
abilities:
- kind: spell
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
