name: Frozen Shade
type: Creature - Shade
cost: '{2}{B}'
pt: 0/1
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
  cost: {mana: '{B}'}
