name: Ovinize
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: lose, all: true}
    - {kind: set_size, power: 0, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
