name: Ulamog's Crusher
type: Creature - Eldrazi
cost: '{8}'
pt: 8/8
abilities:
- {kind: keyword, name: annihilator, amount: 2}
- {kind: rule, rule: must_attack}
