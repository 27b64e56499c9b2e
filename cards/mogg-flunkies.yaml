name: Mogg Flunkies
type: Creature - Goblin
cost: '{1}{R}'
pt: 3/3
abilities:
- {kind: rule, rule: cant_attack_alone}
- {kind: rule, rule: cant_block_alone}
