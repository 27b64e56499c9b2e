name: Ninja of the New Moon
type: Creature - Spirit Ninja
cost: '{3}{B}{B}'
pt: 6/3
abilities:
- kind: keyword
  name: ninjutsu
  cost: {mana: '{3}{B}'}
