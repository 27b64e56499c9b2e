name: Giant Growth
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 3, toughness: 3}
  targets:
  - fits:
      kind: filter
      all: [Creature]
