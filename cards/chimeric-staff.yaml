name: Chimeric Staff
type: Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: set_types
      types: [Construct, Artifact, Creature]
    - {kind: set_size, power: x, toughness: x}
  cost: {mana: '{X}'}
