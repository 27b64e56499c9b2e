name: Wings of Velis Vel
type: Kindred Instant - Shapeshifter
cost: '{1}{U}'
keywords: [changeling]
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: set_size, power: 4, toughness: 4}
    - kind: add_types
      types: [every creature type]
    - kind: grant
      keywords: [flying]
  targets:
  - fits:
      kind: filter
      all: [Creature]
