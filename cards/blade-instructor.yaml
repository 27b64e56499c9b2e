name: Blade Instructor
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 3/1
keywords: [mentor]
