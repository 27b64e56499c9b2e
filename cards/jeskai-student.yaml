name: Jeskai Student
type: Creature - Human Monk
cost: '{1}{W}'
pt: 1/3
keywords: [prowess]
