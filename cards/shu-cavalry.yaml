name: Shu Cavalry
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 2/2
keywords: [horsemanship]
