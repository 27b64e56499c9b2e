name: Burst Lightning
type: Instant
cost: '{R}'
abilities:
- kind: keyword
  name: kicker
  cost: {mana: '{4}'}
- kind: spell
  effects:
  - kind: if
    condition: {kind: paid, cost: kicker}
    effects:
    - kind: deal_damage
      amount: 4
      to: {kind: target}
    otherwise:
    - kind: deal_damage
      amount: 2
      to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
