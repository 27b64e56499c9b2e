name: Daru Lancer
type: Creature - Human Soldier
cost: '{4}{W}{W}'
pt: 3/4
keywords: [first strike]
abilities:
- kind: keyword
  name: morph
  cost: {mana: '{2}{W}{W}'}
