name: Ambush Viper
type: Creature - Snake
cost: '{1}{G}'
pt: 2/1
keywords: [flash, deathtouch]
