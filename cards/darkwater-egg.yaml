name: Darkwater Egg
type: Artifact
cost: '{1}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [UB]
  - {kind: draw}
  cost: {mana: '{2}', tap: true, sacrifice: self}
