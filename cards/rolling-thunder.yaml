name: Rolling Thunder
type: Sorcery
cost: '{X}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: divided
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
    any_number: true
    divide: x
