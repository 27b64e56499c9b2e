name: Sanctum of Eternity
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [commander]
      owner: you
  cost: {mana: '{2}', tap: true}
  condition: your_turn
