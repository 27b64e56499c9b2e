name: Healer's Hawk
type: Creature - Bird
cost: '{W}'
pt: 1/1
keywords: [flying, lifelink]
