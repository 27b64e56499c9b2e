name: Unnatural Selection
type: Enchantment
cost: '{1}{U}'
abilities:
- kind: activated
  effects:
  - kind: decide
    what: creature_type
    but: [Wall]
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_types
      types: [chosen type]
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{1}'}
