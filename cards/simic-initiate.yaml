name: Simic Initiate
type: Creature - Human Mutant
cost: '{G}'
pt: 0/0
abilities:
- {kind: keyword, name: graft, amount: 1}
