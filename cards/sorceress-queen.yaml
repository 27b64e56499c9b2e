name: Sorceress Queen
type: Creature - Human Wizard Sorcerer
cost: '{1}{B}{B}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: set_size, power: 0, toughness: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      but: self
  cost: {tap: true}
