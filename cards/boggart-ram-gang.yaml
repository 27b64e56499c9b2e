name: Boggart Ram-Gang
type: Creature - Goblin Warrior
cost: '{R/G}{R/G}{R/G}'
pt: 3/3
keywords: [haste, wither]
