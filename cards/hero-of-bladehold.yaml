name: Hero of Bladehold
type: Creature - Human Knight
cost: '{2}{W}{W}'
pt: 3/4
keywords: [battle cry]
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [white]
    amount: 2
    tapped: true
    attacking: true
  'on':
  - {event: attacks, subject: self}
