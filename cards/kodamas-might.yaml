name: Kodama's Might
type: Instant - Arcane
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 2, toughness: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
- kind: keyword
  name: splice
  cost: {mana: '{G}'}
  quality:
    kind: filter
    any: [Arcane]
