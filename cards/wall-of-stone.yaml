name: Wall of Stone
type: Creature - Wall
cost: '{1}{R}{R}'
pt: 0/8
keywords: [defender]
