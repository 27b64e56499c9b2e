name: Searing Touch
type: Instant
cost: '{R}'
abilities:
- kind: keyword
  name: buyback
  cost: {mana: '{4}'}
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
