name: Singing Tree
type: Creature - Plant
cost: '{3}{G}'
pt: 0/3
abilities:
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: set_size, power: 0}
  targets:
  - fits:
      kind: filter
      all: [attacking, Creature]
  cost: {tap: true}
