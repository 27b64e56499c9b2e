name: Flame Javelin
type: Instant
cost: '{2/R}{2/R}{2/R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
