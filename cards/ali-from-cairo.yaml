name: Ali from Cairo
type: Creature - Human
cost: '{2}{R}{R}'
pt: 0/1
abilities:
- {kind: rule, rule: life_floor, what: you, amount: 1}
