name: Mogg Fanatic
type: Creature - Goblin
cost: '{R}'
pt: 1/1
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
  cost: {sacrifice: self}
