name: Swift Justice
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1}
    - kind: grant
      keywords: [first strike, lifelink]
  targets:
  - fits:
      kind: filter
      all: [Creature]
