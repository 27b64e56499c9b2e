name: Unleash Fury
type: Instant
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: modify
      power: {kind: stat, stat: power, of: affected}
      doubling: true
  targets:
  - fits:
      kind: filter
      all: [Creature]
