{name: Goblin Piker, type: Creature - Goblin Warrior, cost: '{1}{R}', pt: 2/1}
