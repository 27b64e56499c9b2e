name: Seat of the Synod
type: Artifact Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [U]
  cost: {tap: true}
