name: Tundra Wolves
type: Creature - Wolf
cost: '{W}'
pt: 1/1
keywords: [first strike]
