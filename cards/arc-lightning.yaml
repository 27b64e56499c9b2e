name: Arc Lightning
type: Sorcery
cost: '{2}{R}'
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
    count: 3
    least: 1
    divide: 3
