name: Imagecrafter
type: Creature - Human Wizard
cost: '{U}'
pt: 1/1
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
  cost: {tap: true}
