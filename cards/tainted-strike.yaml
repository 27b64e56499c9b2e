name: Tainted Strike
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1}
    - kind: grant
      keywords: [infect]
  targets:
  - fits:
      kind: filter
      all: [Creature]
