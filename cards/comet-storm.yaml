name: Comet Storm
type: Instant
cost: '{X}{R}{R}'
abilities:
- kind: keyword
  name: multikicker
  cost: {mana: '{1}'}
- kind: spell
  effects:
  - kind: deal_damage
    amount: x
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
    count:
      kind: sum
      of: [1, times_kicked]
