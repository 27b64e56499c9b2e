name: Mind Stone
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - {kind: draw}
  cost: {mana: '{1}', tap: true, sacrifice: self}
