name: Wild Mongrel
type: Creature - Dog
cost: '{1}{G}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, power: 1, toughness: 1}
  - {kind: decide, what: color}
  - kind: apply
    what: self
    changes:
    - kind: set_colors
      colors: [chosen color]
  cost:
    discard:
      kind: choose
      of: {kind: filter, zone: hand, owner: you}
