{name: Durkwood Boars, type: Creature - Boar, cost: '{4}{G}', pt: 4/4}
