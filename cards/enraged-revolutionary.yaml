name: Enraged Revolutionary
type: Creature - Human Warrior
cost: '{2}{R}'
pt: 2/1
keywords: [dethrone]
