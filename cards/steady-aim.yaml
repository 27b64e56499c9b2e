name: Steady Aim
type: Instant
cost: '{1}{G}'
abilities:
- kind: spell
  effects:
  - kind: untap
    what: {kind: target}
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 4}
    - kind: grant
      keywords: [reach]
  targets:
  - fits:
      kind: filter
      all: [Creature]
