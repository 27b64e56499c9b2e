name: Ranger's Guile
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 1}
    - kind: grant
      keywords: [hexproof]
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
