name: Troll Ascetic
type: Creature - Troll Shaman
cost: '{1}{G}{G}'
pt: 3/2
keywords: [hexproof]
abilities:
- kind: activated
  effects:
  - {kind: regenerate}
  cost: {mana: '{1}{G}'}
