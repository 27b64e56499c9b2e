name: Twisted Image
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: switch}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
