name: Mystic Gate
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [WW, WU, UU]
  cost: {mana: '{W/U}', tap: true}
