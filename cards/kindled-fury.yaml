name: Kindled Fury
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1}
    - kind: grant
      keywords: [first strike]
  targets:
  - fits:
      kind: filter
      all: [Creature]
