name: Transmutation
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: switch}
  targets:
  - fits:
      kind: filter
      all: [Creature]
