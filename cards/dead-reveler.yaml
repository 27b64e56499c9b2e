name: Dead Reveler
type: Creature - Zombie
cost: '{2}{B}'
pt: 2/3
keywords: [unleash]
