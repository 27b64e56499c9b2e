name: Bloodrock Cyclops
type: Creature - Cyclops
cost: '{2}{R}'
pt: 3/3
abilities:
- {kind: rule, rule: must_attack}
