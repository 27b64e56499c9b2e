name: Dauthi Slayer
type: Creature - Dauthi Soldier
cost: '{B}{B}'
pt: 2/2
keywords: [shadow]
abilities:
- {kind: rule, rule: must_attack}
