name: Keldon Halberdier
type: Creature - Human Warrior
cost: '{4}{R}'
pt: 4/1
keywords: [first strike]
abilities:
- kind: keyword
  name: suspend
  cost: {mana: '{R}'}
  amount: 4
