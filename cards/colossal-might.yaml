name: Colossal Might
type: Instant
cost: '{R}{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 4, toughness: 2}
    - kind: grant
      keywords: [trample]
  targets:
  - fits:
      kind: filter
      all: [Creature]
