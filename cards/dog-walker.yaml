name: Dog Walker
type: Creature - Human Citizen
cost: '{R}{W}'
pt: 3/1
keywords: [vigilance]
abilities:
- kind: keyword
  name: disguise
  cost: {mana: '{R/W}{R/W}'}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Dog
      type: Creature - Dog
      pt: 1/1
      colors: [white]
    amount: 2
    tapped: true
  'on':
  - {event: turns_face_up, subject: self}
