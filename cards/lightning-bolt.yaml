name: Lightning Bolt
type: Instant
cost: '{R}'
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
