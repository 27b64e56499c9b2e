name: River Boa
type: Creature - Snake
cost: '{1}{G}'
pt: 2/1
keywords: [islandwalk]
abilities:
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{G}'}
