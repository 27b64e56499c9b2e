name: Palace Guard
type: Creature - Human Soldier
cost: '{2}{W}'
pt: 1/4
abilities:
- {kind: rule, rule: extra_blocks, amount: 1000}
