name: Disfigure
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -2, toughness: -2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
