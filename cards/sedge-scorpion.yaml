name: Sedge Scorpion
type: Creature - Scorpion
cost: '{G}'
pt: 1/1
keywords: [deathtouch]
