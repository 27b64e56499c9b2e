name: Caustic Exhale
type: Instant
cost: '{B}'
abilities:
- kind: casting
  one_of:
  - action:
      kind: behold
      fits:
        kind: filter
        all: [Dragon]
      as_cost: true
  - {mana: '{1}'}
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
