name: Tarfire
type: Kindred Instant - Goblin
cost: '{R}'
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
