name: Planar Nexus
type: Land
abilities:
- kind: continuous
  changes:
  - kind: add_types
    types: [Cave, Desert, Gate, Lair, Locus, Mine, Planet, Power-Plant, Sphere, Tower, Town, Urza's]
  defining: true
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost: {mana: '{1}', tap: true}
