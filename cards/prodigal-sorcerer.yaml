name: Prodigal Sorcerer
type: Creature - Human Wizard Sorcerer
cost: '{2}{U}'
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
  cost: {tap: true}
