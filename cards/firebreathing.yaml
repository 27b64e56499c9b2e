name: Firebreathing
type: Enchantment - Aura
cost: '{R}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: activated
  effects:
  - kind: apply
    what: host
    changes:
    - {kind: modify, power: 1}
  cost: {mana: '{R}'}
