name: Sure Strike
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 3}
    - kind: grant
      keywords: [first strike]
  targets:
  - fits:
      kind: filter
      all: [Creature]
