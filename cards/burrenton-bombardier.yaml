name: Burrenton Bombardier
type: Creature - Kithkin Soldier
cost: '{2}{W}'
pt: 2/2
keywords: [flying]
abilities:
- kind: keyword
  name: reinforce
  cost: {mana: '{2}{W}'}
  amount: 2
