name: Mishra's Factory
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
      types: [Assembly-Worker, Artifact, Creature]
    - {kind: set_size, power: 2, toughness: 2}
  cost: {mana: '{1}'}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Assembly-Worker, Creature]
  cost: {tap: true}
