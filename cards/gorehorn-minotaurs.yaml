name: Gorehorn Minotaurs
type: Creature - Minotaur Warrior
cost: '{2}{R}{R}'
pt: 3/3
abilities:
- {kind: keyword, name: bloodthirst, amount: 2}
