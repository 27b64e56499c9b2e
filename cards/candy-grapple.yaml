name: Candy Grapple
type: Instant
cost: '{1}{B}'
keywords: [bargain]
abilities:
- kind: spell
  effects:
  - kind: if
    condition: {kind: paid, cost: bargain}
    effects:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: -5, toughness: -5}
    otherwise:
    - kind: apply
      what: {kind: target}
      changes:
      - {kind: modify, power: -3, toughness: -3}
  targets:
  - fits:
      kind: filter
      all: [Creature]
