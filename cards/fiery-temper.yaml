name: Fiery Temper
type: Instant
cost: '{1}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
- kind: keyword
  name: madness
  cost: {mana: '{R}'}
