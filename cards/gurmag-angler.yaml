name: Gurmag Angler
type: Creature - Zombie Fish
cost: '{6}{B}'
pt: 5/5
keywords: [delve]
