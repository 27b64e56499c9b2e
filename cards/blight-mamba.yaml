name: Blight Mamba
type: Creature - Phyrexian Snake
cost: '{1}{G}'
pt: 1/1
keywords: [infect]
abilities:
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{1}{G}'}
