name: Ministrant of Obligation
type: Creature - Human Cleric
cost: '{2}{W}'
pt: 2/1
abilities:
- {kind: keyword, name: afterlife, amount: 2}
