name: Zoetic Cavern
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: keyword
  name: morph
  cost: {mana: '{2}'}
