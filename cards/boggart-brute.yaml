name: Boggart Brute
type: Creature - Goblin Warrior
cost: '{2}{R}'
pt: 3/2
keywords: [menace]
