name: Hanweir Garrison
type: Creature - Human Soldier
cost: '{2}{R}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Human
      type: Creature - Human
      pt: 1/1
      colors: [red]
    amount: 2
    tapped: true
    attacking: true
  'on':
  - {event: attacks, subject: self}
