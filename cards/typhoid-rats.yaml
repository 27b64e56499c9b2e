name: Typhoid Rats
type: Creature - Rat
cost: '{B}'
pt: 1/1
keywords: [deathtouch]
