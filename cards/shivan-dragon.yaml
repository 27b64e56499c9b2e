name: Shivan Dragon
type: Creature - Dragon
cost: '{4}{R}{R}'
pt: 5/5
keywords: [flying]
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1}
  cost: {mana: '{R}'}
