name: Blaze
type: Sorcery
cost: '{X}{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: x
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
