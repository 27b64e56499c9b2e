name: Diminish
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: set_size, power: 1, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
