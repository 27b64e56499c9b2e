name: Char
type: Instant
cost: '{2}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
    also:
    - {kind: deal_damage, amount: 2, to: you}
  targets:
  - fits:
      kind: filter
      all: [any target]
