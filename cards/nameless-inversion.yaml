name: Nameless Inversion
type: Kindred Instant - Shapeshifter
cost: '{1}{B}'
keywords: [changeling]
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 3, toughness: -3}
    - kind: remove_types
      types: [every creature type]
  targets:
  - fits:
      kind: filter
      all: [Creature]
