{name: Spined Wurm, type: Creature - Wurm, cost: '{4}{G}', pt: 5/4}
