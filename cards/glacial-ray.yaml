name: Glacial Ray
type: Instant - Arcane
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
- kind: keyword
  name: splice
  cost: {mana: '{1}{R}'}
  quality:
    kind: filter
    any: [Arcane]
