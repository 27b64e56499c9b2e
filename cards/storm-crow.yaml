name: Storm Crow
type: Creature - Bird
cost: '{1}{U}'
pt: 1/2
keywords: [flying]
