name: Progenitus
type: Legendary Creature - Hydra Avatar
cost: '{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}'
pt: 10/10
abilities:
- kind: keyword
  name: protection
  quality: {kind: filter}
- kind: replace
  'on': {event: moves, subject: self, destination: graveyard}
  to: library
  position: shuffled
  zone: anywhere
