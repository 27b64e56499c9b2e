{name: Bane Alley Blackguard, type: Creature - Human Rogue, cost: '{1}{B}', pt: 1/3}
