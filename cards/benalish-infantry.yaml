name: Benalish Infantry
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 1/3
keywords: [banding]
