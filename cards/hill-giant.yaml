{name: Hill Giant, type: Creature - Giant, cost: '{3}{R}', pt: 3/3}
