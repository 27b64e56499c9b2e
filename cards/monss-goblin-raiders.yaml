{name: Mons's Goblin Raiders, type: Creature - Goblin, cost: '{R}', pt: 1/1}
