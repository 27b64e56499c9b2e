name: Titanic Growth
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 4, toughness: 4}
  targets:
  - fits:
      kind: filter
      all: [Creature]
