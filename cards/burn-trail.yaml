name: Burn Trail
type: Sorcery
cost: '{3}{R}'
keywords: [conspire]
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
