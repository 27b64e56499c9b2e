name: Wall of Wood
type: Creature - Wall
cost: '{G}'
pt: 0/3
keywords: [defender]
