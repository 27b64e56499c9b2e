name: Warbreak Trumpeter
type: Creature - Goblin
cost: '{R}'
pt: 1/1
abilities:
- kind: keyword
  name: morph
  cost: {mana: '{X}{X}{R}'}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Goblin
      type: Creature - Goblin
      pt: 1/1
      colors: [red]
    amount: x
  'on':
  - {event: turns_face_up, subject: self}
