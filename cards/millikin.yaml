name: Millikin
type: Artifact Creature - Construct
cost: '{2}'
pt: 0/1
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true, mill: 1}
