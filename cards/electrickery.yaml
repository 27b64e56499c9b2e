name: Electrickery
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
- kind: keyword
  name: overload
  cost: {mana: '{1}{R}'}
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to:
      kind: filter
      all: [Creature]
      controller: opponents
  with_cost: overload
