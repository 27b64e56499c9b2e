{name: Eager Cadet, type: Creature - Human Soldier, cost: '{W}', pt: 1/1}
