name: Fleshwrither
type: Creature - Horror
cost: '{2}{B}{B}'
pt: 3/3
abilities:
- kind: keyword
  name: transfigure
  cost: {mana: '{1}{B}{B}'}
