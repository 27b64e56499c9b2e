name: Benalish Hero
type: Creature - Human Soldier
cost: '{W}'
pt: 1/1
keywords: [banding]
