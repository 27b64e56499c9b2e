name: Doomed Traveler
type: Creature - Human Soldier
cost: '{W}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Spirit
      type: Creature - Spirit
      pt: 1/1
      colors: [white]
      keywords: [flying]
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
