name: Raging Goblin
type: Creature - Goblin Berserker
cost: '{R}'
pt: 1/1
keywords: [haste]
