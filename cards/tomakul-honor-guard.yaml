name: Tomakul Honor Guard
type: Creature - Human Soldier
cost: '{1}{G}'
pt: 3/1
abilities:
- kind: keyword
  name: ward
  cost: {mana: '{2}'}
