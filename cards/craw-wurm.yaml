{name: Craw Wurm, type: Creature - Wurm, cost: '{4}{G}{G}', pt: 6/4}
