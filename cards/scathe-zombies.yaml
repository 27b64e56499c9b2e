{name: Scathe Zombies, type: Creature - Zombie, cost: '{2}{B}', pt: 2/2}
