name: Last Gasp
type: Instant
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -3, toughness: -3}
  targets:
  - fits:
      kind: filter
      all: [Creature]
