name: Rampaging Ceratops
type: Creature - Dinosaur
cost: '{4}{R}'
pt: 5/4
abilities:
- {kind: rule, rule: fewest_blockers, amount: 3}
