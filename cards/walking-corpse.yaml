{name: Walking Corpse, type: Creature - Zombie, cost: '{1}{B}', pt: 2/2}
