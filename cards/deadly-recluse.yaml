name: Deadly Recluse
type: Creature - Spider
cost: '{1}{G}'
pt: 1/2
keywords: [reach, deathtouch]
