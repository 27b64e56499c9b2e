name: Cunning Sparkmage
type: Creature - Human Shaman
cost: '{2}{R}'
pt: 0/1
keywords: [haste]
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {tap: true}
