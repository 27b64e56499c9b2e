name: Darksteel Colossus
type: Artifact Creature - Golem
cost: '{11}'
pt: 11/11
keywords: [trample, indestructible]
abilities:
- kind: replace
  'on': {event: moves, subject: self, destination: graveyard}
  to: library
  position: shuffled
  zone: anywhere
