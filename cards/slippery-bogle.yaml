name: Slippery Bogle
type: Creature - Beast
cost: '{G/U}'
pt: 1/1
keywords: [hexproof]
