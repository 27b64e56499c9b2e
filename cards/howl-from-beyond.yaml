name: Howl from Beyond
type: Instant
cost: '{X}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: x}
  targets:
  - fits:
      kind: filter
      all: [Creature]
