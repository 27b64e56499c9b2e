name: Unsummon
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature]
