name: Wyrm's Crossing Patrol
type: Creature - Human Soldier
cost: '{W}'
pt: 1/1
keywords: [myriad]
