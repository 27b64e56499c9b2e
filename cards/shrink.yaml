name: Shrink
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -5}
  targets:
  - fits:
      kind: filter
      all: [Creature]
