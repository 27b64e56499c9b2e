name: Spatial Contortion
type: Instant
cost: '{1}{C}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 3, toughness: -3}
  targets:
  - fits:
      kind: filter
      all: [Creature]
