name: Wei Strike Force
type: Creature - Human Soldier
cost: '{2}{B}'
pt: 2/1
keywords: [horsemanship]
