name: Dismember
type: Instant
cost: '{1}{B/P}{B/P}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -5, toughness: -5}
  targets:
  - fits:
      kind: filter
      all: [Creature]
