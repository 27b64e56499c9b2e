{name: Raging Bull, type: Creature - Ox, cost: '{2}{R}', pt: 2/2}
