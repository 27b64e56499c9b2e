name: Mutavault
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: add_types
      types: [Creature]
    - {kind: set_size, power: 2, toughness: 2}
    - kind: add_types
      types: [every creature type]
  cost: {mana: '{1}'}
