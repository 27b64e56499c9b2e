name: Blooming Blast
type: Instant
cost: '{1}{R}'
abilities:
- kind: keyword
  name: gift
  quality: {kind: filter, named: a Treasure}
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  - kind: if
    condition: {kind: paid, cost: gift}
    effects:
    - kind: deal_damage
      amount: 3
      to:
        kind: controller_of
        of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
