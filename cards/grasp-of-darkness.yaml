name: Grasp of Darkness
type: Instant
cost: '{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -4, toughness: -4}
  targets:
  - fits:
      kind: filter
      all: [Creature]
