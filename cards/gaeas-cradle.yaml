name: Gaea's Cradle
type: Legendary Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
    amount:
      kind: count
      of:
        kind: filter
        all: [Creature]
        controller: you
  cost: {tap: true}
