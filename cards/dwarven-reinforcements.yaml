name: Dwarven Reinforcements
type: Sorcery
cost: '{3}{R}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Dwarf Berserker
      type: Creature - Dwarf Berserker
      pt: 2/1
      colors: [red]
    amount: 2
- kind: keyword
  name: foretell
  cost: {mana: '{1}{R}'}
