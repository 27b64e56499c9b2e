name: Goblin Freerunner
type: Creature - Goblin Warrior Ally
cost: '{3}{R}'
pt: 3/2
keywords: [menace]
abilities:
- kind: keyword
  name: surge
  cost: {mana: '{1}{R}'}
