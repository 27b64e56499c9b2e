name: Grapeshot
type: Sorcery
cost: '{1}{R}'
keywords: [storm]
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
