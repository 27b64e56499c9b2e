name: Flame Jab
type: Sorcery
cost: '{R}'
keywords: [retrace]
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
