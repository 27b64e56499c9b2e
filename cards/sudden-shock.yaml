name: Sudden Shock
type: Instant
cost: '{1}{R}'
keywords: [split second]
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
