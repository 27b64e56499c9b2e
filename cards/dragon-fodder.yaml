name: Dragon Fodder
type: Sorcery
cost: '{1}{R}'
abilities:
- kind: spell
  effects:
  - kind: create_token
    face:
      name: Goblin
      type: Creature - Goblin
      pt: 1/1
      colors: [red]
    amount: 2
