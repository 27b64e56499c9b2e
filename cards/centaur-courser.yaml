{name: Centaur Courser, type: Creature - Centaur Warrior, cost: '{2}{G}', pt: 3/3}
