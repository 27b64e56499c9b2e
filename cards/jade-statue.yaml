name: Jade Statue
type: Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: set_types
      types: [Golem, Artifact, Creature]
    - {kind: set_size, power: 3, toughness: 6}
    duration: end_of_combat
  cost: {mana: '{2}'}
  condition: {kind: during, step: combat}
