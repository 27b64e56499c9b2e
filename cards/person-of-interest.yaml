name: Person of Interest
type: Creature - Human Rogue
cost: '{3}{R}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: suspect, what: self}
  - kind: create_token
    face:
      name: Detective
      type: Creature - Detective
      pt: 2/2
      colors: [white, blue]
  'on':
  - {event: moves, subject: self, destination: battlefield}
