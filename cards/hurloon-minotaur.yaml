{name: Hurloon Minotaur, type: Creature - Minotaur, cost: '{1}{R}{R}', pt: 2/3}
