name: Chronostutter
type: Instant
cost: '{5}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: library
    position: 2
  targets:
  - fits:
      kind: filter
      all: [Creature]
