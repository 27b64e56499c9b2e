name: Izzet Signet
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [UR]
  cost: {mana: '{1}', tap: true}
