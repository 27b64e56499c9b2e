name: Barren Moor
type: Land
abilities:
- {kind: enters, tapped: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [B]
  cost: {tap: true}
- kind: keyword
  name: cycling
  cost: {mana: '{B}'}
