name: Darksteel Citadel
type: Artifact Land
keywords: [indestructible]
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
