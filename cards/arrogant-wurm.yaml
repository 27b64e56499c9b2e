name: Arrogant Wurm
type: Creature - Wurm
cost: '{3}{G}{G}'
pt: 4/4
keywords: [trample]
abilities:
- kind: keyword
  name: madness
  cost: {mana: '{2}{G}'}
