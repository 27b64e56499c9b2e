name: Simoon
type: Instant
cost: '{R}{G}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to:
      kind: filter
      all: [Creature]
      controller: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [opponent]
