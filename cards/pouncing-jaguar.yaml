name: Pouncing Jaguar
type: Creature - Cat
cost: '{G}'
pt: 2/2
abilities:
- kind: keyword
  name: echo
  cost: {mana: '{G}'}
