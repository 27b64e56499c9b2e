name: Standing Troops
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 1/4
keywords: [vigilance]
