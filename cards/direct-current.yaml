name: Direct Current
type: Sorcery
cost: '{1}{R}{R}'
keywords: [jump-start]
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
