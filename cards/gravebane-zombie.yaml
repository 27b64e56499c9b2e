name: Gravebane Zombie
type: Creature - Zombie
cost: '{3}{B}'
pt: 3/2
abilities:
- kind: replace
  'on': {event: moves, subject: self, origin: battlefield, destination: graveyard}
  to: library
