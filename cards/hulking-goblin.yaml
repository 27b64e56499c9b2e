name: Hulking Goblin
type: Creature - Goblin
cost: '{1}{R}'
pt: 2/2
abilities:
- {kind: rule, rule: cant_block}
