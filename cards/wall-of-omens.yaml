name: Wall of Omens
type: Creature - Wall
cost: '{1}{W}'
pt: 0/4
keywords: [defender]
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
