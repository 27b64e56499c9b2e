{name: Elite Vanguard, type: Creature - Human Soldier, cost: '{W}', pt: 2/1}
