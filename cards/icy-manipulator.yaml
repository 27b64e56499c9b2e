name: Icy Manipulator
type: Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: tap
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      any: [Artifact, Creature, Land]
  cost: {mana: '{1}', tap: true}
