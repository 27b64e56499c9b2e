name: Thunder-Thrash Elder
type: Creature - Lizard Warrior
cost: '{2}{R}'
pt: 1/1
abilities:
- {kind: keyword, name: devour, amount: 3}
