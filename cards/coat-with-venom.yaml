name: Coat with Venom
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 2}
    - kind: grant
      keywords: [deathtouch]
  targets:
  - fits:
      kind: filter
      all: [Creature]
