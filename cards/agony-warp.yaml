name: Agony Warp
type: Instant
cost: '{U}{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -3}
  - kind: apply
    what: {kind: target, slot: 2}
    changes:
    - {kind: modify, toughness: -3}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  - fits:
      kind: filter
      all: [Creature]
