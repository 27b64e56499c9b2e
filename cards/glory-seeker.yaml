{name: Glory Seeker, type: Creature - Human Soldier, cost: '{1}{W}', pt: 2/2}
