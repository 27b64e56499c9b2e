name: Severed Legion
type: Creature - Zombie
cost: '{1}{B}{B}'
pt: 2/2
keywords: [fear]
