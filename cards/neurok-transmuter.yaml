name: Neurok Transmuter
type: Creature - Human Wizard
cost: '{2}{U}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: add_types
      types: [Artifact]
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{U}'}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_colors
      colors: [blue]
    - kind: remove_types
      types: [Artifact]
  targets:
  - fits:
      kind: filter
      all: [Artifact, Creature]
  cost: {mana: '{U}'}
