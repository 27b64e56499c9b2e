{name: Barktooth Warbeard, type: Legendary Creature - Human Warrior, cost: '{4}{B}{R}{R}', pt: 6/5}
