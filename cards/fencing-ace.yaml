name: Fencing Ace
type: Creature - Human Soldier
cost: '{1}{W}'
pt: 1/1
keywords: [double strike]
