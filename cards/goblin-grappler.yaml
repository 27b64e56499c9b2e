name: Goblin Grappler
type: Creature - Goblin
cost: '{R}'
pt: 1/1
keywords: [provoke]
