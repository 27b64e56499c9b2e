name: Yoked Plowbeast
type: Creature - Beast
cost: '{5}{W}{W}'
pt: 5/5
abilities:
- kind: keyword
  name: cycling
  cost: {mana: '{2}'}
