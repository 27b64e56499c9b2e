name: Foriysian Brigade
type: Creature - Human Soldier
cost: '{3}{W}'
pt: 2/4
abilities:
- {kind: rule, rule: extra_blocks, amount: 1}
