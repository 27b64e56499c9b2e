name: Falconer Adept
type: Creature - Human Soldier
cost: '{3}{W}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Bird
      type: Creature - Bird
      pt: 1/1
      colors: [white]
      keywords: [flying]
    tapped: true
    attacking: true
  'on':
  - {event: attacks, subject: self}
