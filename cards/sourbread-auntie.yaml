name: Sourbread Auntie
type: Creature - Goblin Warrior
cost: '{2}{R}{R}'
pt: 4/3
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - {kind: blight, amount: 2}
    - kind: create_token
      face:
        name: Goblin
        type: Creature - Goblin
        pt: 1/1
        colors: [black, red]
      amount: 2
  'on':
  - {event: moves, subject: self, destination: battlefield}
