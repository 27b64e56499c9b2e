name: Mistform Dreamer
type: Creature - Illusion
cost: '{2}{U}'
pt: 2/1
keywords: [flying]
abilities:
- kind: activated
  effects:
  - {kind: decide, what: creature_type}
  - kind: apply
    what: self
    changes:
    - kind: set_types
      types: [chosen type]
  cost: {mana: '{1}'}
