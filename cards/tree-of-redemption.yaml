name: Tree of Redemption
type: Creature - Plant
cost: '{3}{G}'
pt: 0/13
keywords: [defender]
abilities:
- kind: activated
  effects:
  - {kind: exchange_life_with, stat: toughness}
  cost: {tap: true}
