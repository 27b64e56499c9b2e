name: Goblin Brigand
type: Creature - Goblin Warrior
cost: '{1}{R}'
pt: 2/2
abilities:
- {kind: rule, rule: must_attack}
