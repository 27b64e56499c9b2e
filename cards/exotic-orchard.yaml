name: Exotic Orchard
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    like: could_produce
    of:
      kind: filter
      all: [Land]
      controller: opponents
  cost: {tap: true}
