name: Spin into Myth
type: Instant
cost: '{4}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: library
  - {kind: fateseal, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
