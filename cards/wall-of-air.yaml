name: Wall of Air
type: Creature - Wall
cost: '{1}{U}{U}'
pt: 1/5
keywords: [defender, flying]
