name: Double Cleave
type: Instant
cost: '{1}{R/W}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [double strike]
  targets:
  - fits:
      kind: filter
      all: [Creature]
