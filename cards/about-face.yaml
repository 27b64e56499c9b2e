name: About Face
type: Instant
cost: '{R}'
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
