name: Barkhide Mauler
type: Creature - Beast
cost: '{4}{G}'
pt: 4/4
abilities:
- kind: keyword
  name: cycling
  cost: {mana: '{2}'}
